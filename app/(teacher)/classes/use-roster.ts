import { useMemo } from "react";
import { useTranslation } from "react-i18next";
import { useList, type List } from "@/app/_ui/list-preview/use-list";
import { collectStudents } from "@/lib/import/roster/collect-students";
import type { RowProblem } from "@/lib/import/row-problems";

/** The names in a pasted list or a file. Nothing else in it leaves the browser. */
export function useRoster(): { list: List; names: string[]; problems: RowProblem[] } {
  const { i18n } = useTranslation("classes");
  const list = useList("roster", { language: i18n.language, translationLanguage: "" });
  const { layout } = list;
  const roster = useMemo(() => layout && collectStudents(layout), [layout]);
  const names = useMemo(() => roster?.students.map(({ name }) => name) ?? [], [roster]);
  return { list, names, problems: roster?.problems ?? [] };
}
