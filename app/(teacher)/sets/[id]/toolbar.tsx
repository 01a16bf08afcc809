"use client";

import {
  ArrowDown,
  ArrowDownAZ,
  ArrowDownToLine,
  ArrowLeftRight,
  ArrowUp,
  BetweenHorizontalStart,
  ChevronDown,
  Drama,
  ImagePlus,
  Keyboard,
  Pencil,
  Plus,
  Redo2,
  Replace,
  Sparkles,
  StickyNote,
  Trash2,
  TriangleAlert,
  Undo2,
} from "lucide-react";
import { type ReactNode, type RefObject } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { isComposing } from "@/app/_ui/is-composing";
import { Menu, MenuItem } from "@/app/_ui/menu";
import { findText, nextCell } from "@/lib/sets/editor/bulk-edits";
import { WEIGHTS, type Finding } from "@/lib/sets/editor/findings";
import { singleCell, type Cell } from "@/lib/sets/editor/selection";
import { LEVELS } from "@/lib/text/level";
import { deleteRows, fillDown, insertRow, move, setFields, sort, swapSides } from "./commands";
import { KeysDialog } from "./keys-dialog";
import { ReplaceDialog } from "./replace-dialog";
import type { Editor } from "./use-editor";
import type { Pictures } from "./use-pictures";

const needsLook = ({ kind }: Finding): boolean => WEIGHTS[kind] !== "note";

interface Props {
  editor: Editor;
  pictures: Pictures;
  searchBox: RefObject<HTMLInputElement | null>;
  focusGrid: () => void;
}

export function Toolbar({ editor, pictures, searchBox, focusGrid }: Props): ReactNode {
  const { t } = useTranslation(["sets", "fill"]);
  const { dialog, setDialog } = editor;
  const { editedSet, columns, findings, corner, selection, range } = editor;
  const toCheck = findings.filter((row) => row.some(needsLook)).length;
  const rows = editedSet.entries.slice(range.top, range.bottom + 1);
  const close = (): void => setDialog(undefined);
  const goTo = (cell: Cell | undefined): void => {
    focusGrid();
    if (cell) editor.select(singleCell(cell));
  };
  const isFlagged = ({ row, column }: Cell): boolean =>
    findings[row]?.some((finding) => finding.field === columns[column] && needsLook(finding)) ?? false;
  const find = (query: string): void => {
    const cell = findText(editedSet.entries, columns, selection.active, query);
    editor.say(cell ? undefined : { tone: "note", text: t("editor.notFound", { query }) });
    if (cell) editor.select(singleCell(cell));
  };

  return (
    <div className="flex flex-wrap items-center gap-2">
      <Button size="small" onClick={() => goTo({ row: corner.row, column: 0 })}>
        <Plus aria-hidden />
        {t("tool.add")}
      </Button>
      <Button
        size="small"
        className="bg-gold-wash!"
        disabled={editedSet.entries.length === 0}
        onClick={() => setDialog(rows.length > 1 ? "fillRows" : "fill")}
      >
        <Sparkles aria-hidden />
        {t("fill:title")}
      </Button>
      {(["undo", "redo"] as const).map((step) => (
        <Button
          key={step}
          size="small"
          aria-label={t(`tool.${step}`)}
          title={t(`tool.${step}`)}
          disabled={!editor[step]}
          onClick={() => {
            focusGrid();
            editor[step]?.();
          }}
        >
          {step === "undo" ? (
            <Undo2 aria-hidden className="rtl:-scale-x-100" />
          ) : (
            <Redo2 aria-hidden className="rtl:-scale-x-100" />
          )}
        </Button>
      ))}
      <Menu
        onClosed={focusGrid}
        button={
          <Button size="small">
            {t("tool.rows", { count: Math.max(1, rows.length) })}
            <ChevronDown aria-hidden />
          </Button>
        }
      >
        {LEVELS.map((level) => (
          <MenuItem key={level} Icon={StickyNote} onSelect={() => setFields(editor, { level })}>
            {t(`tool.level.${level}`)}
          </MenuItem>
        ))}
        {(["drawable", "showable"] as const).map((mode) => {
          const isOn = rows.every((entry) => entry[mode]);
          return (
            <MenuItem
              key={mode}
              Icon={mode === "drawable" ? Pencil : Drama}
              onSelect={() => setFields(editor, { [mode]: !isOn })}
            >
              {t(`tool.${mode}.${isOn ? "off" : "on"}`)}
            </MenuItem>
          );
        })}
        {rows.length > 0 && (
          <MenuItem Icon={Sparkles} onSelect={() => setDialog("fillRows")}>
            {t("fill:title")}
          </MenuItem>
        )}
        <MenuItem Icon={ImagePlus} onSelect={() => pictures.choose(selection.active.row)}>
          {t("picture.choose")}
        </MenuItem>
        {columns.includes("translation") && (
          <MenuItem Icon={ArrowLeftRight} onSelect={() => swapSides(editor)}>
            {t("tool.swap")}
          </MenuItem>
        )}
        <MenuItem Icon={ArrowDownToLine} keys={t("keys.fill.keys")} onSelect={() => fillDown(editor)}>
          {t("tool.fill")}
        </MenuItem>
        <MenuItem Icon={ArrowUp} onSelect={() => move(editor, -1)}>
          {t("tool.up")}
        </MenuItem>
        <MenuItem Icon={ArrowDown} onSelect={() => move(editor, 1)}>
          {t("tool.down")}
        </MenuItem>
        <MenuItem
          Icon={BetweenHorizontalStart}
          keys={t("keys.insert.keys")}
          onSelect={() => insertRow(editor)}
        >
          {t("keys.insert.does")}
        </MenuItem>
        <MenuItem Icon={Trash2} keys={t("keys.delete.keys")} onSelect={() => deleteRows(editor)}>
          {t("tool.delete")}
        </MenuItem>
      </Menu>
      <Button
        size="small"
        title={t("tool.sortBy", { column: t(`column.${columns[selection.active.column] ?? "term"}`) })}
        onClick={() => {
          sort(editor);
          focusGrid();
        }}
      >
        <ArrowDownAZ aria-hidden />
        {t("tool.sort")}
      </Button>
      <Button size="small" onClick={() => setDialog("replace")}>
        <Replace aria-hidden />
        {t("replace.title")}
      </Button>
      {toCheck > 0 && (
        <Button size="small" onClick={() => goTo(nextCell(corner, selection.active, isFlagged))}>
          <TriangleAlert aria-hidden className="fill-gold" />
          {t("tool.check", { count: toCheck })}
        </Button>
      )}
      <form
        role="search"
        className="ms-auto w-44 max-sm:grow"
        onSubmit={(event) => {
          event.preventDefault();
          if (searchBox.current?.value.trim()) find(searchBox.current.value);
        }}
      >
        <input
          ref={searchBox}
          type="search"
          dir="auto"
          aria-label={t("tool.find")}
          placeholder={t("tool.find")}
          className="input min-h-9 py-1"
          onKeyDown={(event) => event.key === "Escape" && !isComposing(event) && focusGrid()}
        />
      </form>
      <Button size="small" look="quiet" onClick={() => setDialog("keys")}>
        <Keyboard aria-hidden />
        {t("keys.title")}
      </Button>
      {dialog === "replace" && <ReplaceDialog editor={editor} onClose={close} />}
      {dialog === "keys" && <KeysDialog onClose={close} />}
    </div>
  );
}
