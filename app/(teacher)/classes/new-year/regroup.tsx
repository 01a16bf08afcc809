"use client";

import { Plus, Users } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { Menu, MenuItem } from "@/app/_ui/menu";
import { Notice } from "@/app/_ui/notice";
import { toggled } from "@/app/_ui/toggled";
import { withPlaced, type Group, type NextYear } from "@/lib/classes/new-year/draft";
import { randomId } from "@/lib/client/random-id";
import { Tick } from "../tick";
import { GroupCard } from "./group-card";
import type { StepProps } from "./step";
import { useTeacherNames } from "./teachers";

function Waiting({
  year,
  ticked,
  onChange,
}: {
  year: NextYear;
  ticked: string[];
  onChange: (ids: string[]) => void;
}): ReactNode {
  const { t } = useTranslation("year");
  const waitingIds = new Set(year.waiting.map(({ id }) => id));
  return (
    <section className="card flex min-w-0 flex-col gap-3 p-4">
      <h3 className="text-xl font-black">{t("regroup.waiting", { number: waitingIds.size })}</h3>
      {waitingIds.size === 0 ? (
        <Notice tone="done">{t("regroup.allPlaced")}</Notice>
      ) : (
        <p className="text-sm text-ink-soft">{t("regroup.how")}</p>
      )}
      {year.classes.map(({ id: classId, name: className, students }) => {
        const waiting = students?.filter(({ id }) => waitingIds.has(id)) ?? [];
        const ids = waiting.map(({ id }) => id);
        const others = ticked.filter((id) => !ids.includes(id));
        return (
          waiting.length > 0 && (
            <div key={classId} role="group" aria-label={className}>
              <Tick
                className="border-b border-line"
                isOn={ids.every((id) => ticked.includes(id))}
                onChange={(isOn) => onChange(isOn ? [...others, ...ids] : others)}
              >
                {t("regroup.allOf", { name: className })}
              </Tick>
              <div className="grid gap-x-3 sm:grid-cols-2">
                {waiting.map(({ id, name }) => (
                  <Tick key={id} isOn={ticked.includes(id)} onChange={() => onChange(toggled(ticked, id))}>
                    <bdi className="font-medium">{name}</bdi>
                  </Tick>
                ))}
              </div>
            </div>
          )
        );
      })}
    </section>
  );
}

/** The step in which the students of regrouped classes are given their new ones. */
export function Regroup(props: StepProps): ReactNode {
  const { overview, year, change } = props;
  const { t } = useTranslation(["year", "classes"]);
  const namesOf = useTeacherNames(overview);
  const [chosen, setChosen] = useState<string[]>([]);
  const [opened, setOpened] = useState<string[]>([]);
  const ticked = year.waiting.flatMap(({ id }) => (chosen.includes(id) ? id : []));
  const isShown = ({ key, kind, placed }: Group): boolean =>
    kind === "regrouped" || kind === "added" || placed.length > 0 || opened.includes(key);
  const hidden = year.groups.filter((group) => !isShown(group));
  const takeTicked = (key: string): void => {
    change((draft) =>
      withPlaced(
        draft,
        key,
        ticked.map((id) => ({ id })),
      ),
    );
    setChosen([]);
  };
  const addClass = (): void => {
    const key = randomId();
    change((draft) => ({
      ...draft,
      added: { ...draft.added, [key]: { name: "", teacherIds: [overview.ownId] } },
    }));
  };
  return (
    <div className="grid items-start gap-4 lg:grid-cols-[2fr_3fr]">
      <Waiting year={year} ticked={ticked} onChange={setChosen} />
      <div className="flex min-w-0 flex-col gap-3 lg:sticky lg:top-4">
        {year.groups.filter(isShown).map((group) => (
          <GroupCard
            key={group.key}
            {...props}
            group={group}
            tickedCount={ticked.length}
            onTakeTicked={() => takeTicked(group.key)}
          />
        ))}
        <div className="flex flex-wrap gap-2">
          <Button onClick={addClass}>
            <Plus aria-hidden />
            {t("classes:new.title")}
          </Button>
          {hidden.length > 0 && (
            <Menu
              button={
                <Button>
                  <Users aria-hidden />
                  {t("regroup.existing")}
                </Button>
              }
            >
              {hidden.map(({ key, name, teacherIds }) => (
                <MenuItem key={key} Icon={Users} onSelect={() => setOpened([...opened, key])}>
                  <bdi>{name}</bdi>
                  <span className="font-medium">{namesOf(teacherIds)}</span>
                </MenuItem>
              ))}
            </Menu>
          )}
        </div>
      </div>
    </div>
  );
}
