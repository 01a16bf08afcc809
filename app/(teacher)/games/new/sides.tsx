import { Minus, Plus, Shuffle } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { TeamIcon, useTeamName } from "@/app/_ui/team";
import { formatOf } from "@/lib/engine/format-of";
import { seatingOf } from "@/lib/engine/sides";
import { FormSection } from "./choice";
import { SavedGroupsBar, type SavingProps } from "./saved-groups";

/** Tap a student, then another to swap them, or a team to move there. It needs no dragging, so any input can do it. */
export function Sides(props: SavingProps): ReactNode {
  const { draft, plan, change } = props;
  const { t } = useTranslation("games");
  const teamName = useTeamName();
  const [chosen, setPicked] = useState<string>();
  const { rules, tables, tableSize, standIns } = plan.settings;
  const isTables = tableSize !== null;
  const sides = isTables ? tables : plan.settings.sides;
  const teams = sides.length || standIns.length;
  const dealt = { arranged: null, usesSaved: false };
  const picked = sides.flat().find((id) => id === chosen);
  const seating = isTables ? "tables" : seatingOf(rules);
  const isTeams = seating === "teams";
  const isGroups = isTeams || isTables;
  const nameOf = (index: number): string =>
    isTeams ? teamName(index) : t("sides.table", { number: index + 1 });

  const arrange = (arranged: string[][]): void => {
    change({ arranged });
    setPicked(undefined);
  };
  const tap = (id: string): void => {
    if (!picked || picked === id) return setPicked(picked ? undefined : id);
    arrange(sides.map((side) => side.map((it) => (it === id ? picked : it === picked ? id : it))));
  };
  const moveTo = (team: number): void =>
    arrange(
      sides.map((side, index) => [
        ...side.filter((id) => id !== picked),
        ...(index === team && picked ? [picked] : []),
      ]),
    );

  const tools = (
    <div className="flex flex-wrap items-center gap-2 font-bold">
      {isTeams && (
        <>
          <Button
            size="small"
            aria-label={t("sides.fewer")}
            disabled={teams <= 2}
            onClick={() => change({ teams: teams - 1, ...dealt })}
          >
            <Minus aria-hidden />
          </Button>
          {t("sides.count", { count: teams })}
          <Button
            size="small"
            aria-label={t("sides.more")}
            disabled={teams >= plan.mostTeams}
            onClick={() => change({ teams: teams + 1, ...dealt })}
          >
            <Plus aria-hidden />
          </Button>
        </>
      )}
      {draft.classId !== null && (
        <Button
          size="small"
          onClick={() => change({ seed: `${draft.seed}.`, teams: isTeams ? teams : draft.teams, ...dealt })}
        >
          <Shuffle aria-hidden />
          {t("sides.shuffle")}
        </Button>
      )}
    </div>
  );
  const { hasBoard, hasPrivateAnswers } = formatOf(rules);
  const needsNoSides = !isTables && (hasBoard ? draft.isOneTeam : hasPrivateAnswers);
  if (needsNoSides || (draft.classId === null && (standIns.length === 0 || !isTeams))) return null;
  if (draft.classId === null) {
    return (
      <FormSection title={t("sides.teams")} aside={tools}>
        <ul className="flex flex-wrap gap-2">
          {standIns.map((_, side) => (
            <li key={side} className="flex items-center gap-2 rounded-xl bg-paper px-3 py-2 font-black">
              <TeamIcon side={side} />
              {teamName(side)}
            </li>
          ))}
        </ul>
      </FormSection>
    );
  }
  return (
    <FormSection title={t(`sides.${seating}`)} aside={tools}>
      <p className="text-ink-soft">{t(isGroups ? "sides.hintTeams" : "sides.hint")}</p>
      <ol
        className={`grid gap-2 ${isGroups ? "grid-cols-[repeat(auto-fit,minmax(8.5rem,1fr))]" : "grid-cols-[repeat(auto-fill,minmax(11rem,1fr))]"}`}
      >
        {sides.map((side, index) => (
          <li
            key={index}
            aria-label={isGroups ? nameOf(index) : undefined}
            className={`flex min-w-0 gap-1 rounded-xl bg-paper p-2 ${isGroups ? "flex-col" : "items-center"}`}
          >
            <h3 className="flex min-w-6 items-center gap-2 font-black">
              {isTeams && <TeamIcon side={index} />}
              {isGroups ? nameOf(index) : index + 1}
            </h3>
            <div className="flex min-w-0 grow flex-col gap-1">
              {side.map((id) => (
                <button
                  key={id}
                  type="button"
                  aria-pressed={id === picked}
                  onClick={() => tap(id)}
                  className="min-h-8 rounded-lg border border-line bg-card px-2 text-start wrap-anywhere aria-pressed:bg-accent aria-pressed:text-white"
                >
                  <bdi>{plan.students.find((student) => student.id === id)?.name}</bdi>
                </button>
              ))}
              {isGroups && picked && !side.includes(picked) && (
                <Button size="small" className="border-dashed text-accent" onClick={() => moveTo(index)}>
                  {t("sides.moveHere")}
                </Button>
              )}
            </div>
          </li>
        ))}
      </ol>
      <SavedGroupsBar {...props} />
    </FormSection>
  );
}
