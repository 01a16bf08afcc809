"use client";

import { CircleAlert, Info } from "lucide-react";
import { useId, useState, type ComponentProps, type KeyboardEvent, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { isComposing } from "@/app/_ui/is-composing";
import type { RowProblem } from "@/lib/import/row-problems";
import type { Row } from "@/lib/import/sheet";
import { directionOf } from "@/lib/text/language";
import type { Mend } from "./mends";

export interface ShownColumn {
  index: number;
  label: string;
  language: string;
  isUsed: boolean;
}

/** Enter and the arrows move within a column, and Enter never sends the form. */
function moveFocus(event: KeyboardEvent<HTMLInputElement>): void {
  const step = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step || isComposing(event)) return;
  event.preventDefault();
  const { currentTarget: input } = event;
  const column = [
    ...(input.closest("table")?.querySelectorAll<HTMLElement>(`[data-column="${input.dataset.column}"]`) ??
      []),
  ];
  column[column.indexOf(input) + step]?.focus();
}

interface CellProps extends ComponentProps<"input"> {
  value: string;
  onText: (text: string) => void;
}

/**
 * A focused cell shows exactly what was typed, because the stored text is trimmed and would swallow a typed space.
 */
function Cell({ value, onText, ...props }: CellProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  return (
    <input
      {...props}
      value={typed ?? value}
      spellCheck={false}
      autoComplete="off"
      onKeyDown={moveFocus}
      // If the box is still the active element, only the window lost the focus, and the teacher will go on typing.
      onBlur={({ target }) => target === document.activeElement || setTyped(undefined)}
      onChange={({ target }) => {
        setTyped(target.value);
        onText(target.value);
      }}
    />
  );
}

interface Props extends ComponentProps<"tbody"> {
  row: Row;
  columns: readonly ShownColumn[];
  problems: readonly RowProblem[];
  onMend: (mend: Mend) => void;
}

export function PreviewRow({ row, columns, problems, onMend, ...props }: Props): ReactNode {
  const { t } = useTranslation("import");
  const notesId = useId();
  const hasProblems = problems.length > 0;
  return (
    <tbody {...props} className={`border-t border-line ${hasProblems ? "bg-gold-wash" : ""}`}>
      <tr>
        <th scope="row" className="font-medium">
          <label
            className="flex min-h-9 items-center gap-2 ps-3 text-sm text-ink-soft tabular-nums"
            title={row.sheet}
          >
            <input
              type="checkbox"
              className="size-5 shrink-0"
              aria-label={t("table.include", { row: row.number })}
              checked={!row.aside}
              onChange={({ target }) => onMend({ isIncluded: target.checked })}
            />
            {row.number}
          </label>
        </th>
        {columns.map(({ index, label, language, isUsed }) => (
          <td key={index} className="px-1">
            <Cell
              data-column={index}
              aria-label={t("table.cell", { column: label, row: row.number })}
              aria-describedby={hasProblems ? notesId : undefined}
              lang={language || undefined}
              dir={language ? directionOf(language) : "auto"}
              className={`min-h-8 w-full scroll-mt-24 rounded-lg px-2 text-ellipsis hover:bg-white focus:bg-white focus-visible:outline-offset-0 ${isUsed && !row.aside ? "font-semibold" : "text-ink-soft italic"} ${row.aside ? "line-through" : ""}`}
              value={row.cells[index] ?? ""}
              onText={(text) => onMend({ cells: { [index]: text } })}
            />
          </td>
        ))}
      </tr>
      {hasProblems && (
        <tr>
          <td id={notesId} colSpan={columns.length + 1} className="pb-2 text-sm">
            {problems.map(({ row: number, code, values, isKept }, index) => {
              const Icon = isKept ? Info : CircleAlert;
              return (
                <p key={index} className="sticky start-0 flex max-w-[min(60rem,75vw)] gap-2 px-3">
                  <Icon aria-hidden className={`mt-0.5 size-4 shrink-0 ${isKept ? "" : "text-bad"}`} />
                  {t(row.sheet ? "table.sheetProblem" : "table.problem", {
                    row: number,
                    sheet: row.sheet,
                    message: t(`row.${code}`, { ...values }),
                  })}
                </p>
              );
            })}
          </td>
        </tr>
      )}
    </tbody>
  );
}
