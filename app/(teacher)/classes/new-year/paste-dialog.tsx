"use client";

import { useMemo, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Dialog } from "@/app/_ui/dialog";
import type { Listed } from "@/lib/classes/listed";
import { listedAs } from "@/lib/classes/match-roster";
import { knownTo, type Group, type NextYear } from "@/lib/classes/new-year/draft";
import { DoubtfulNames, NamesPart } from "../match-preview";
import { RosterForm } from "../roster-form";
import { useMatches } from "../use-matches";
import { useRoster } from "../use-roster";

interface Props {
  title: string;
  year: NextYear;
  group: Group;
  onPlace: (students: Listed[]) => void;
  onClose: () => void;
}

/** Fills one of next year's classes from its list, whose names are matched to this year's students. */
export function PasteDialog({ title, year, group, onPlace, onClose }: Props): ReactNode {
  const { t } = useTranslation("year");
  const roster = useRoster();
  const known = useMemo(() => knownTo(year, group), [year, group]);
  const matches = useMatches(roster.names, known, true);
  const here = matches.lines.filter(({ student }) => student && known.present.includes(student));
  const arriving = matches.lines.filter((line) => !here.includes(line));
  const found = arriving.flatMap(({ student }) => student?.name ?? []);
  const newNames = arriving.flatMap(({ name, student }) => (student === null ? name : []));
  const changes = matches.lines.flatMap((line) => {
    const listed = listedAs(line);
    return here.includes(line) && listed.name === undefined ? [] : listed;
  });
  const place = async (): Promise<void> => {
    onPlace(changes);
    onClose();
  };
  return (
    <Dialog title={t("regroup.listOf", { name: title })} onClose={onClose} isWide>
      <RosterForm
        roster={roster}
        matches={matches}
        submit={t("regroup.useList")}
        changesNothing={changes.length === 0}
        onSubmit={place}
      >
        {matches.lines.length === 0 && <p className="text-ink-soft">{t("regroup.pasteDetail")}</p>}
        <DoubtfulNames matches={matches} />
        <NamesPart title={t("match.found", { number: found.length })} names={found} />
        <NamesPart title={t("match.new", { number: newNames.length })} names={newNames} />
        {here.length > 0 && <p className="font-black">{t("match.same", { number: here.length })}</p>}
      </RosterForm>
    </Dialog>
  );
}
