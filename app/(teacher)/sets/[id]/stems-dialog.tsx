"use client";

import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Dialog } from "@/app/_ui/dialog";
import { Field } from "@/app/_ui/field";
import { Form, SubmitButton } from "@/app/_ui/form";
import { Notice } from "@/app/_ui/notice";
import { useAction } from "@/app/_ui/use-action";
import { api } from "@/lib/client/api";
import type { StemTexts } from "@/lib/sets/set-stems";
import { directionOf } from "@/lib/text/language";
import { STEM_KINDS } from "@/lib/text/stems";

interface Props {
  setId: string;
  language: string;
  start: StemTexts;
  onClose: () => void;
}

export function StemsDialog({ setId, language, start, onClose }: Props): ReactNode {
  const { t } = useTranslation("sets");
  const action = useAction();
  const [texts, setTexts] = useState(start);
  const save = async (): Promise<void> => {
    await api("PUT", `/api/sets/${setId}/stems`, texts);
    onClose();
  };
  const isBlank = Object.values(start).every((text) => text === "");
  return (
    <Dialog title={t("stems.title")} onClose={onClose} isWide>
      <p className="text-ink-soft">
        {t("stems.detail")} {t(isBlank ? "stems.noneBuiltIn" : "stems.builtIn")}
      </p>
      <Form action={action} onSubmit={save} className="flex flex-col gap-4">
        <div className="grid gap-3 md:grid-cols-2">
          {STEM_KINDS.map((kind) => (
            <Field key={kind} label={t(`stems.kind.${kind}`)}>
              {(control) => (
                <textarea
                  {...control}
                  rows={5}
                  lang={language}
                  dir={directionOf(language)}
                  value={texts[kind]}
                  onChange={({ target }) => setTexts({ ...texts, [kind]: target.value })}
                />
              )}
            </Field>
          ))}
        </div>
        <Notice tone="problem">{action.problem}</Notice>
        <SubmitButton action={action}>{t("stems.save")}</SubmitButton>
      </Form>
    </Dialog>
  );
}
