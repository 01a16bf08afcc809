"use client";

import { Pencil } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { Dialog } from "@/app/_ui/dialog";
import { Field } from "@/app/_ui/field";
import { Form, SubmitButton } from "@/app/_ui/form";
import { Notice } from "@/app/_ui/notice";
import { useAction } from "@/app/_ui/use-action";
import { api } from "@/lib/client/api";
import { LIMITS } from "@/lib/limits";
import type { StudyWord } from "@/lib/review/study-word";
import { asStudent, usePageOwner } from "./page-owner";
import { Term } from "./word";

interface Props {
  word: StudyWord;
  homeLanguage: string | null;
  /** Only the pencil, for a list. */
  isCompact?: boolean;
  onSaved: (text: string) => void;
}

export function OwnTranslationButton({ word, homeLanguage, isCompact = false, onSaved }: Props): ReactNode {
  const { t } = useTranslation("review");
  const [isOpen, setIsOpen] = useState(false);
  const { studentId } = usePageOwner();
  const action = useAction();
  const save = async (fields: Record<string, FormDataEntryValue>): Promise<void> => {
    const path = `/api/review/translations/${word.id}` as const;
    const { text } = await api("PUT", path, { text: String(fields.text) }, asStudent(studentId));
    onSaved(text);
    setIsOpen(false);
  };
  return (
    <>
      <Button
        look="quiet"
        aria-label={isCompact ? t("own.of", { term: word.term }) : undefined}
        onClick={() => setIsOpen(true)}
      >
        <Pencil aria-hidden />
        {!isCompact && t("own.title")}
      </Button>
      {isOpen && (
        <Dialog title={t("own.title")} onClose={() => setIsOpen(false)}>
          <Form action={action} onSubmit={save} className="flex flex-col gap-4">
            <Term word={word} className="self-start text-2xl" />
            <Field label={t("own.label")} hint={t("own.hint")}>
              {(control) => (
                <input
                  {...control}
                  name="text"
                  dir="auto"
                  lang={homeLanguage ?? undefined}
                  defaultValue={word.own}
                  maxLength={LIMITS.termLength}
                  autoComplete="off"
                />
              )}
            </Field>
            <Notice tone="problem">{action.problem}</Notice>
            <SubmitButton action={action}>{t("own.save")}</SubmitButton>
          </Form>
        </Dialog>
      )}
    </>
  );
}
