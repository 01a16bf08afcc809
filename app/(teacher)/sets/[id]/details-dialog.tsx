"use client";

import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Dialog } from "@/app/_ui/dialog";
import { Form, SubmitButton } from "@/app/_ui/form";
import { Notice } from "@/app/_ui/notice";
import { useAction } from "@/app/_ui/use-action";
import { isProblem } from "@/lib/problem";
import { checkDetails } from "@/lib/sets/checks";
import { describeProblem } from "../describe-problem";
import { DetailsFields, readDetails } from "../details-fields";
import type { Editor } from "./use-editor";

export function DetailsDialog({ editor, onClose }: { editor: Editor; onClose: () => void }): ReactNode {
  const { t } = useTranslation("sets");
  const action = useAction();
  // As it was on opening, so that the form does not put back what another tab has changed since.
  const [{ editedSet, edit }] = useState(editor);
  const { language, translationLanguage } = editedSet.details;
  const [languages, setLanguages] = useState({ language, translationLanguage });
  const [problem, setProblem] = useState<string>();
  const submit = async (fields: Record<string, FormDataEntryValue>): Promise<void> => {
    try {
      edit({ details: checkDetails(readDetails(fields, languages)) });
      onClose();
    } catch (error) {
      if (!isProblem(error)) throw error;
      setProblem(describeProblem(t, error));
    }
  };
  return (
    <Dialog title={t("editor.details")} onClose={onClose}>
      <Form
        action={{ ...action, dismiss: () => setProblem(undefined) }}
        onSubmit={submit}
        className="flex flex-col gap-4"
      >
        <div className="grid gap-4 sm:grid-cols-2">
          <DetailsFields
            start={editedSet.details}
            languages={languages}
            onLanguages={(change) => setLanguages({ ...languages, ...change })}
          />
        </div>
        <Notice tone="problem">{problem}</Notice>
        <SubmitButton action={action}>{t("editor.saveDetails")}</SubmitButton>
      </Form>
    </Dialog>
  );
}
