"use client";

import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { CluePicker } from "@/app/_ui/help/clue-picker";
import { HelpDialog } from "@/app/_ui/help/help-dialog";
import { PicturePicker } from "@/app/_ui/help/picture-picker";
import type { Entry } from "@/lib/sets/entry";
import type { Editor } from "./use-editor";

/**
 * The dialogs that get help from the lexicon. They remember their rows by id, because another tab may move or remove
 * rows while they are open.
 */
function OpenDialog({ editor }: { editor: Editor }): ReactNode {
  const { t } = useTranslation("fill");
  const { editedSet, range, selection, dialog } = editor;
  const { entries, details } = editedSet;
  const [selectedIds] = useState(
    () => new Set(entries.slice(range.top, range.bottom + 1).map(({ id }) => id)),
  );
  const [active] = useState(entries[selection.active.row]);
  const close = (): void => editor.setDialog(undefined);
  const pick = (fields: Partial<Entry>): void => {
    editor.edit(entries.map((entry) => (entry.id === active?.id ? { ...entry, ...fields } : entry)));
    close();
  };

  if (active && dialog === "emoji") {
    return (
      <PicturePicker word={active} languages={details} onPick={(emoji) => pick({ emoji })} onClose={close} />
    );
  }
  if (active && dialog === "clues") {
    return (
      <CluePicker
        word={active}
        language={details.language}
        onPick={(clues) => pick({ clues })}
        onClose={close}
      />
    );
  }
  return (
    <HelpDialog
      set={editedSet}
      ids={dialog === "fillRows" ? selectedIds : undefined}
      onFill={(filled, total) => {
        editor.edit(filled);
        editor.say({ tone: "note", text: `${t("done", { total })} ${t("undoHint")}` });
        close();
      }}
      onClose={close}
    />
  );
}

export function HelpDialogs({ editor }: { editor: Editor }): ReactNode {
  const isOpen = ["fill", "fillRows", "emoji", "clues"].includes(editor.dialog ?? "");
  return isOpen && <OpenDialog editor={editor} />;
}
