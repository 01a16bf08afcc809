import { useRef, type KeyboardEvent } from "react";
import { useTranslation } from "react-i18next";
import { hasPicker, isTyped } from "@/lib/sets/editor/cells";
import { singleCell, type Cell } from "@/lib/sets/editor/selection";
import { clear, deleteRows, fillDown, insertRow, move } from "./commands";
import type { Editor } from "./use-editor";

const PAGE_ROWS = 10;

/** The letter of a shortcut. On a Cyrillic or Arabic keyboard, that is the key's place. */
export function shortcutLetter({ key, code, ctrlKey, metaKey, altKey }: KeyboardEvent): string | undefined {
  // Windows reports AltGr, which types letters, as Ctrl+Alt.
  if (!(ctrlKey || metaKey) || altKey) return undefined;
  return (/^[a-z]$/i.test(key) ? key : /^Key(.)$/.exec(code)?.[1])?.toLowerCase();
}

function destination(
  key: string,
  { row, column }: Cell,
  end: Cell,
  isJump: boolean,
  ahead: number,
): Cell | undefined {
  const sideways = (step: number): Cell => ({ row, column: column + step * (isJump ? end.column : 1) });
  return {
    ArrowUp: { row: isJump ? 0 : row - 1, column },
    ArrowDown: { row: isJump ? end.row : row + 1, column },
    ArrowLeft: sideways(-ahead),
    ArrowRight: sideways(ahead),
    PageUp: { row: row - PAGE_ROWS, column },
    PageDown: { row: row + PAGE_ROWS, column },
    Home: { row: isJump ? 0 : row, column: 0 },
    End: isJump ? { row: end.row, column: 0 } : { row, column: end.column },
  }[key];
}

/** The keys of a spreadsheet. While a cell is being typed in, only those that leave it get here. */
export function useGridKeys(editor: Editor, press: () => void): (event: KeyboardEvent) => void {
  const { i18n } = useTranslation("sets");
  /** Enter returns to the column where a run of Tabs began. */
  const run = useRef<{ start: number; at: Cell }>(undefined);
  const wasEscape = useRef(false);

  const act = (event: KeyboardEvent): unknown => {
    const { key, shiftKey, altKey } = event;
    const { selection, corner, columns, select } = editor;
    const { active, far } = selection;
    const { row, column } = active;
    const isJump = event.ctrlKey || event.metaKey;
    const letter = shortcutLetter(event);
    const start =
      run.current?.at.row === row && run.current.at.column === column ? run.current.start : column;

    if (letter === "a") return select({ active: { row: 0, column: 0 }, far: corner });
    if (letter === "d") return fillDown(editor);
    if (key === "Escape") return select(singleCell(active));
    if (key === "Delete" || key === "Backspace") return isJump ? deleteRows(editor) : clear(editor);
    if (key === "Enter" && isJump) return insertRow(editor);
    if (key === "Enter") return select(singleCell({ row: row + (shiftKey ? -1 : 1), column: start }));
    if (key === " " && shiftKey) {
      return select({ active: { row, column: 0 }, far: { row: far.row, column: corner.column } });
    }
    if ((key === " " || key === "F2") && !isTyped(columns[column] ?? "term")) return press();
    if (key === " " && hasPicker(columns[column])) return press();
    if (key === "Tab") {
      const width = columns.length;
      const index = row * width + column + (shiftKey ? -1 : 1);
      if (wasEscape.current || index < 0 || index >= (corner.row + 1) * width) return false;
      const at = { row: Math.floor(index / width), column: index % width };
      run.current = { start: Math.min(start, at.column), at };
      return select(singleCell(at));
    }
    if (altKey) return (key === "ArrowUp" || key === "ArrowDown") && move(editor, key === "ArrowUp" ? -1 : 1);
    const to = destination(key, shiftKey ? far : active, corner, isJump, i18n.dir() === "rtl" ? -1 : 1);
    return to ? select(shiftKey ? { active, far: to } : singleCell(to)) : false;
  };

  return (event) => {
    if (event.key === "Shift") return;
    if (act(event) !== false) event.preventDefault();
    wasEscape.current = event.key === "Escape";
  };
}
