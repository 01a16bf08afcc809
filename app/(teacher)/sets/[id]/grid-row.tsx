"use client";

import {
  CircleAlert,
  ImagePlus,
  Info,
  ListChecks,
  Search,
  Square,
  SquareCheckBig,
  TriangleAlert,
} from "lucide-react";
import { memo, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Emoji } from "@/app/_ui/emoji";
import { SLIP_COLOURS } from "@/app/_ui/word-text";
import { cellText, hasPicker, pictureUrl } from "@/lib/sets/editor/cells";
import { WEIGHTS, type Finding } from "@/lib/sets/editor/findings";
import type { Entry, EntryField } from "@/lib/sets/entry";
import type { SetDetails } from "@/lib/sets/set-details";
import { directionOf } from "@/lib/text/language";

export const ROW_HEIGHT = 40;

export const WIDTHS: Record<EntryField, string> = {
  term: "w-36 md:w-50 md:sticky md:start-13 md:z-2",
  translation: "w-36 md:w-50",
  definition: "w-64",
  example: "w-60",
  pictureId: "w-19",
  emoji: "w-19",
  level: "w-24",
  clues: "w-72",
  related: "w-60",
  alternatives: "w-52",
  reading: "w-36",
  partOfSpeech: "w-36",
  drawable: "w-32",
  showable: "w-32",
};
export const CELL = "flex h-full shrink-0 items-center gap-1 border-e border-b border-line px-2";
export const NUMBER_CELL = `${CELL} sticky start-0 z-2 w-13 justify-end bg-paper text-sm text-ink-soft`;

const MARKS = {
  unsaved: <CircleAlert aria-hidden className="size-4 shrink-0 text-bad" />,
  warning: <TriangleAlert aria-hidden className="size-4 shrink-0 fill-gold" />,
  note: <Info aria-hidden className="size-4 shrink-0 text-ink-soft" />,
};

export function FindingMark({ kind }: Pick<Finding, "kind">): ReactNode {
  return MARKS[WEIGHTS[kind]];
}

export function languageOf(column: EntryField, details: SetDetails): { lang?: string; dir: string } {
  // A reading is often in another script, and a definition or a part of speech in another language.
  if (column === "definition" || column === "reading") return { lang: details.language, dir: "auto" };
  const isWord = ["term", "example", "clues", "related", "alternatives"].includes(column);
  const lang = isWord ? details.language : column === "translation" && details.translationLanguage;
  return lang ? { lang, dir: directionOf(lang) } : { dir: "auto" };
}

function Content({
  entry,
  column,
  details,
}: {
  entry: Entry;
  column: EntryField;
  details: SetDetails;
}): ReactNode {
  const { t } = useTranslation("sets");
  switch (column) {
    case "pictureId":
      return (
        <span data-press className="mx-auto cursor-pointer" title={t("picture.choose")}>
          {entry.pictureId ? (
            <img src={pictureUrl(entry.pictureId)} alt={entry.term} className="h-9 w-14 object-contain" />
          ) : (
            <ImagePlus aria-hidden className="m-2 size-5 text-line-strong" />
          )}
        </span>
      );
    case "emoji":
      return <Emoji emoji={entry.emoji} className="grow truncate text-lg" />;
    case "level":
      return (
        <span
          data-press
          className={`grow cursor-pointer truncate border border-line px-1 text-center text-sm font-bold ${SLIP_COLOURS[entry.level]}`}
        >
          {t(`level.${entry.level}`)}
        </span>
      );
    case "drawable":
    case "showable":
      return (
        <span
          data-press
          role="img"
          aria-label={t(entry[column] ? "yes" : "no")}
          className="mx-auto cursor-pointer p-2"
        >
          {entry[column] ? (
            <SquareCheckBig className="size-5 text-accent" />
          ) : (
            <Square className="size-5 text-line-strong" />
          )}
        </span>
      );
    default:
      return (
        <span
          {...languageOf(column, details)}
          className={`grow truncate ${column === "term" ? "font-bold" : ""}`}
        >
          {cellText(entry, column)}
        </span>
      );
  }
}

/** It lies above the active cell's text box, which would take the click. */
function PickerButton({ column, term }: { column: "emoji" | "clues"; term: string }): ReactNode {
  const { t } = useTranslation("fill");
  const Icon = column === "emoji" ? Search : ListChecks;
  return (
    <span
      data-press
      title={t(column === "emoji" ? "picture.title" : "clues.title", { term })}
      className="relative z-1 -me-2 shrink-0 cursor-pointer p-2 text-line-strong hover:text-accent"
    >
      <Icon aria-hidden className="size-4" />
    </span>
  );
}

interface Props {
  row: number;
  /** Missing in the last row, which takes a new word. */
  entry: Entry | undefined;
  details: SetDetails;
  columns: EntryField[];
  findings: Finding[] | undefined;
  /** The selected columns, if the row has any. */
  first?: number;
  last?: number;
  active?: { column: number; input: ReactNode };
}

function Row({ row, entry, details, columns, findings, first = 0, last = -1, active }: Props): ReactNode {
  const { t } = useTranslation("sets");
  return (
    <div
      role="row"
      aria-rowindex={row + 2}
      className={`absolute flex ${active ? "z-3" : ""}`}
      style={{ top: row * ROW_HEIGHT, height: ROW_HEIGHT }}
    >
      <div role="rowheader" data-row={row} className={NUMBER_CELL}>
        {row + 1}
      </div>
      {columns.map((field, column) => {
        const isSelected = column >= first && column <= last;
        const isActive = column === active?.column;
        const finding = findings?.find((it) => it.field === field);
        return (
          <div
            key={field}
            role="gridcell"
            aria-selected={isSelected}
            data-row={row}
            data-column={column}
            className={`relative cursor-cell ${CELL} ${WIDTHS[field]} ${isSelected ? "bg-accent-wash" : "bg-white"} ${
              isActive
                ? "ring-2 ring-line-strong ring-inset focus-within:ring-3 focus-within:ring-accent"
                : ""
            }`}
          >
            {entry && <Content entry={entry} column={field} details={details} />}
            {!entry && column === 0 && <span className="truncate text-ink-soft">{t("editor.newWord")}</span>}
            {finding && (
              <span title={t(`finding.${finding.kind}`, { ...finding.values })}>
                <FindingMark kind={finding.kind} />
              </span>
            )}
            {entry && hasPicker(field) && <PickerButton column={field} term={entry.term} />}
            {isActive && active.input}
          </div>
        );
      })}
    </div>
  );
}

export const GridRow = memo(Row);
