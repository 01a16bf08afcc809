"use client";

import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { Dialog } from "@/app/_ui/dialog";
import { Field } from "@/app/_ui/field";
import { Form, SubmitButton } from "@/app/_ui/form";
import { Notice } from "@/app/_ui/notice";
import { useAction } from "@/app/_ui/use-action";
import { ApiError, api } from "@/lib/client/api";
import type { StemTexts } from "@/lib/sets/set-stems";
import { directionOf } from "@/lib/text/language";
import { STEM_KINDS, byKind, type StemKind } from "@/lib/text/stems";

interface Props {
  setId: string;
  language: string;
  start: StemTexts;
  onClose: () => void;
}

export function StemsDialog({ setId, language, start, onClose }: Props): ReactNode {
  const { t } = useTranslation(["sets", "shelf"]);
  const action = useAction();
  const [texts, setTexts] = useState(start);
  const [seen, setSeen] = useState(start);
  const [clashing, setClashing] = useState<StemKind[]>([]);
  const save = async (): Promise<void> => {
    try {
      await api("PUT", `/api/sets/${setId}/stems`, { ...texts, seen });
      onClose();
    } catch (error) {
      if (error instanceof ApiError && error.status === 409) {
        const theirs = await api("GET", `/api/sets/${setId}/stems`);
        const isChangedHere = (kind: StemKind): boolean => texts[kind] !== seen[kind];
        setClashing(STEM_KINDS.filter((kind) => isChangedHere(kind) && theirs[kind] !== seen[kind]));
        setTexts(byKind((kind) => (isChangedHere(kind) ? texts[kind] : theirs[kind])));
        setSeen(theirs);
      }
      throw error;
    }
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
                <>
                  <textarea
                    {...control}
                    rows={5}
                    lang={language}
                    dir={directionOf(language)}
                    value={texts[kind]}
                    onChange={({ target }) => setTexts({ ...texts, [kind]: target.value })}
                  />
                  {clashing.includes(kind) && texts[kind] !== seen[kind] && (
                    <Button size="small" onClick={() => setTexts({ ...texts, [kind]: seen[kind] })}>
                      <span className="shrink-0 font-medium">{t("shelf:conflict.theirs")}</span>
                      <bdi lang={language} className="text-start wrap-anywhere whitespace-pre-line">
                        {seen[kind] || t("conflict.empty")}
                      </bdi>
                    </Button>
                  )}
                </>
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
