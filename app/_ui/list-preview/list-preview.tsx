"use client";

import { useMemo, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Role } from "@/lib/import/columns/roles";
import type { RowProblem } from "@/lib/import/row-problems";
import type { ListLanguages } from "@/lib/import/sheet";
import { canonicalLanguage } from "@/lib/text/language";
import { Notice } from "../notice";
import { Guesses } from "./guesses";
import { PreviewTable } from "./preview-table";
import { ProseNotice } from "./prose-notice";
import type { List } from "./use-list";

interface Props {
  list: List;
  /** How many words or names were found. */
  summary: string;
  problems: readonly RowProblem[];
  languages?: ListLanguages;
}

function byRow(problems: readonly RowProblem[]): Map<number, RowProblem[]> {
  const rows = new Map<number, RowProblem[]>();
  for (const problem of problems) {
    if (!rows.get(problem.index)?.push(problem)) rows.set(problem.index, [problem]);
  }
  return rows;
}

function Toggle(props: {
  isOn: boolean;
  onChange: (isOn: boolean) => void;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <label
      className={`flex min-h-9 items-center gap-2 rounded-xl px-3 text-sm font-bold ${props.className ?? ""}`}
    >
      <input
        type="checkbox"
        className="size-5 shrink-0"
        checked={props.isOn}
        onChange={({ target }) => props.onChange(target.checked)}
      />
      {props.children}
    </label>
  );
}

/** The preview of a word list or a roster. */
export function ListPreview({ list, summary, problems, languages }: Props): ReactNode {
  const { t } = useTranslation("import");
  const [wantsProblems, setWantsProblems] = useState(false);
  // A roster's unused columns start hidden, because they may hold marks or addresses and the laptop may be
  // projected.
  const [showsUnused, setShowsUnused] = useState(list.purpose === "words");
  const problemRows = useMemo(() => byRow(problems), [problems]);
  const { preview, layout } = list;
  if (!preview || !layout) return null;

  const all = [...layout.rows.keys()].filter((index) => layout.rows[index]?.aside !== "header");
  // A corrected row stays in the list of problems, so that it does not vanish while the teacher is typing in it.
  const troubled = wantsProblems ? all.filter((index) => problemRows.has(index) || list.isMended(index)) : [];
  const languageOf = (role: Role): string => {
    const tag =
      role === "translation" ? languages?.translationLanguage : role === "term" && languages?.language;
    return (tag && canonicalLanguage(tag)) || "";
  };
  const everyColumn = layout.roles.map((role, index) => ({
    index,
    label: t(`role.${role}`),
    language: languageOf(role),
    isUsed: role !== "ignore",
  }));
  const columns = everyColumn.filter(
    ({ index, isUsed }) =>
      isUsed || preview.layout.roles[index] !== "ignore" || layout.rows.some(({ cells }) => cells[index]),
  );
  const unusedCount = columns.filter(({ isUsed }) => !isUsed).length;
  const otherSheets = preview.sheet === "all" ? 0 : preview.sheets.length - 1;
  const isCodePage = preview.encoding && !preview.encoding.startsWith("utf") && !list.choices.encoding;
  return (
    <section aria-label={t("table.name")} aria-busy={list.isReading} className="flex min-w-0 flex-col gap-3">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <h2 aria-live="polite" className="me-auto text-xl font-black">
          {summary}
        </h2>
        {(problemRows.size > 0 || troubled.length > 0) && (
          <Toggle isOn={wantsProblems} onChange={setWantsProblems} className="bg-gold-wash">
            {t("table.onlyProblems", { count: problemRows.size })}
          </Toggle>
        )}
        {unusedCount > 0 && (
          <Toggle isOn={showsUnused} onChange={setShowsUnused}>
            {t("table.showUnused", { count: unusedCount })}
          </Toggle>
        )}
      </div>
      <ProseNotice list={list} />
      <Guesses list={list} preview={preview} />
      <Notice tone="note">{otherSheets > 0 && t("guess.otherSheets", { count: otherSheets })}</Notice>
      <Notice tone="note">{isCodePage && t("guess.codePage")}</Notice>
      <PreviewTable
        key={String(troubled.length > 0)}
        list={list}
        layout={layout}
        shown={troubled.length > 0 ? troubled : all}
        columns={columns.filter(({ isUsed }) => isUsed || showsUnused)}
        problems={problemRows}
      />
      <p className="text-sm text-ink-soft">{t(`table.hint.${list.purpose}`)}</p>
    </section>
  );
}
