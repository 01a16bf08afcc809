"use client";

import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Dialog } from "@/app/_ui/dialog";
import { Field } from "@/app/_ui/field";
import { Form, SubmitButton } from "@/app/_ui/form";
import { useAction } from "@/app/_ui/use-action";
import { replaceText } from "@/lib/sets/editor/bulk-edits";
import { rangeOf } from "@/lib/sets/editor/selection";
import type { Editor } from "./use-editor";

export function ReplaceDialog({ editor, onClose }: { editor: Editor; onClose: () => void }): ReactNode {
  const { t } = useTranslation("sets");
  const action = useAction();
  const { editedSet, columns, range, corner } = editor;
  const isOneCell = range.top === range.bottom && range.first === range.last;
  const replace = async ({ text, by }: Record<string, FormDataEntryValue>): Promise<void> => {
    const scope = isOneCell ? rangeOf({ active: { row: 0, column: 0 }, far: corner }) : range;
    const entries = replaceText(editedSet.entries, columns, scope, String(text).normalize("NFC"), String(by));
    const count = entries.filter((entry, row) => entry !== editedSet.entries[row]).length;
    editor.edit(entries);
    editor.say({ tone: "note", text: t("replace.done", { count }) });
    onClose();
  };
  return (
    <Dialog title={t("replace.title")} onClose={onClose}>
      <Form action={action} onSubmit={replace} className="flex flex-col gap-4">
        <Field label={t("replace.text")} hint={t("replace.hint")}>
          {(control) => <input {...control} name="text" dir="auto" required />}
        </Field>
        <Field label={t("replace.by")}>{(control) => <input {...control} name="by" dir="auto" />}</Field>
        <SubmitButton action={action}>
          {t(isOneCell ? "replace.everywhere" : "replace.inSelection")}
        </SubmitButton>
      </Form>
    </Dialog>
  );
}
