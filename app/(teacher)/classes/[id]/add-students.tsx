"use client";

import { UserPlus } from "lucide-react";
import { useRouter } from "next/navigation";
import { useMemo, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { Dialog } from "@/app/_ui/dialog";
import { toggled } from "@/app/_ui/toggled";
import { listedAs, type KnownStudent } from "@/lib/classes/match-roster";
import { api } from "@/lib/client/api";
import { DoubtfulNames, NamesPart, PreviewPart } from "../match-preview";
import { RosterForm } from "../roster-form";
import { Tick } from "../tick";
import { useMatches } from "../use-matches";
import { useRoster } from "../use-roster";
import { useSave } from "../use-save";

interface Props {
  classId: string;
  present: KnownStudent[];
  removed: KnownStudent[];
  elsewhere: KnownStudent[];
}

function Missing({
  students,
  ticked,
  onChange,
}: {
  students: KnownStudent[];
  ticked: string[];
  onChange: (ids: string[]) => void;
}): ReactNode {
  const { t } = useTranslation("year");
  if (students.length === 0) return null;
  return (
    <PreviewPart title={t("roster.missing", { number: students.length })}>
      <p className="text-sm text-ink-soft">{t("roster.missingDetail")}</p>
      <div className="grid gap-x-4 sm:grid-cols-2">
        {students.length > 2 && (
          <Tick
            className="sm:col-span-2"
            isOn={ticked.length === students.length}
            onChange={(isOn) => onChange(isOn ? students.map(({ id }) => id) : [])}
          >
            {t("roster.removeAll")}
          </Tick>
        )}
        {students.map(({ id, name }) => (
          <Tick key={id} isOn={ticked.includes(id)} onChange={() => onChange(toggled(ticked, id))}>
            {t("roster.remove", { name })}
          </Tick>
        ))}
      </div>
    </PreviewPart>
  );
}

function AddStudentsDialog({
  classId,
  present,
  removed,
  elsewhere,
  title,
  onClose,
}: Props & { title: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation(["year", "classes"]);
  const router = useRouter();
  const saved = useSave();
  const roster = useRoster();
  const known = useMemo(
    () => ({ present, expected: removed.map((student) => ({ ...student, isRemoved: true })), elsewhere }),
    [present, removed, elsewhere],
  );
  const matches = useMatches(roster.names, known);
  const [skipsKnown, setSkipsKnown] = useState(true);
  const [ticked, setTicked] = useState<string[]>([]);

  const { lines, isWholeClass } = matches;
  const same = lines.filter(({ student, candidates }) => student && candidates.length === 0);
  const addsNamesakes = !isWholeClass && !skipsKnown;
  const changes = lines.flatMap((line) =>
    !same.includes(line) ? line : addsNamesakes ? { ...line, student: null } : [],
  );
  const missing = isWholeClass
    ? present.filter(({ id }) => !lines.some(({ student }) => student?.id === id))
    : [];
  const remove = ticked.filter((id) => missing.some((student) => student.id === id));
  const onlyAdds =
    remove.length === 0 && changes.length > 0 && changes.every(({ student }) => student === null);
  const newNames = changes.flatMap(({ name, student }) => (student === null ? name : []));

  const save = async (): Promise<void> => {
    await saved(
      api("POST", `/api/classes/${classId}/roster`, {
        seen: present.map(({ id }) => id),
        students: changes.map(listedAs),
        remove,
      }),
    );
    router.refresh();
    onClose();
  };
  return (
    <Dialog title={title} onClose={onClose} isWide>
      <RosterForm
        roster={roster}
        matches={matches}
        submit={
          onlyAdds
            ? t("classes:add.submit", { count: changes.length })
            : present.length === 0
              ? title
              : t("roster.submit")
        }
        changesNothing={changes.length + remove.length === 0}
        onSubmit={save}
      >
        {lines.length === 0 && present.length > 0 && <p className="text-ink-soft">{t("roster.detail")}</p>}
        <DoubtfulNames matches={matches} />
        <NamesPart title={t("match.new", { number: newNames.length })} names={newNames} />
        <Missing students={missing} ticked={remove} onChange={setTicked} />
        {same.length > 0 &&
          (isWholeClass ? (
            <p className="font-black">{t("match.same", { number: same.length })}</p>
          ) : (
            <Tick isOn={skipsKnown} onChange={setSkipsKnown}>
              {t("classes:add.skipKnown", { count: same.length })}
            </Tick>
          ))}
      </RosterForm>
    </Dialog>
  );
}

export function AddStudentsButton(props: Props): ReactNode {
  const { t } = useTranslation(["year", "classes"]);
  const [isOpen, setIsOpen] = useState(false);
  const isEmpty = props.present.length === 0;
  const title = isEmpty ? t("classes:add.title") : t("roster.title");
  return (
    <>
      <Button look={isEmpty ? "primary" : "secondary"} onClick={() => setIsOpen(true)}>
        <UserPlus aria-hidden />
        {title}
      </Button>
      {isOpen && <AddStudentsDialog {...props} title={title} onClose={() => setIsOpen(false)} />}
    </>
  );
}
