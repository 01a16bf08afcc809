"use client";

import { Play } from "lucide-react";
import { useRouter } from "next/navigation";
import { useDeferredValue, useMemo, useRef, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { api } from "@/app/_ui/api";
import { Field } from "@/app/_ui/field";
import { Form, SubmitButton } from "@/app/_ui/form";
import { Notice } from "@/app/_ui/notice";
import { useAction } from "@/app/_ui/use-action";
import { useHydrated } from "@/app/_ui/use-hydrated";
import type { Languages } from "@/lib/words/import/sheet";
import { DetailsFields, readDetails } from "../details-fields";
import { understand } from "./understand";
import { WordsPreview } from "./words-preview";

export function NewSetForm({ start }: { start: Languages }): ReactNode {
  const { t } = useTranslation("sets");
  const router = useRouter();
  const action = useAction();
  const isHydrated = useHydrated();
  const [languages, setLanguages] = useState(start);
  const [text, setText] = useState("");
  const [choices, setChoices] = useState({ isSwapped: false, keepsHeadings: false });
  const wantsGame = useRef(false);
  const shownText = useDeferredValue(text);
  const understood = useMemo(
    () => understand(shownText, languages, choices),
    [shownText, languages, choices],
  );

  const submit = async (fields: Record<string, FormDataEntryValue>): Promise<void> => {
    const { words: entries, unreadable } = understand(text, languages, choices);
    // The preview says why.
    if (unreadable) return;
    const { id } = await api<{ id: string }>("POST", "/api/sets", {
      ...readDetails(fields, languages),
      entries,
    });
    router.push(wantsGame.current && entries.length > 0 ? `/games/new?set=${id}` : `/sets/${id}`);
  };

  return (
    <Form action={action} onSubmit={submit} className="card flex flex-col gap-4 p-5">
      <div className="grid gap-4 sm:grid-cols-2 lg:grid-cols-[3fr_3fr_3fr_2fr_2fr] lg:*:first:col-span-1">
        <DetailsFields languages={languages} onLanguages={setLanguages} />
      </div>
      <div className="grid gap-4 lg:grid-cols-2">
        <Field
          label={t("new.words")}
          hint={t(languages.translationLanguage ? "new.hint" : "new.hintDefinitions")}
        >
          {(control) => (
            <textarea
              {...control}
              className="input h-60 [unicode-bidi:plaintext]"
              lang={languages.language || undefined}
              disabled={!isHydrated}
              autoCapitalize="none"
              spellCheck={false}
              placeholder={t(languages.translationLanguage ? "new.sample" : "new.sampleDefinitions")}
              value={text}
              onChange={({ target }) => setText(target.value)}
            />
          )}
        </Field>
        <WordsPreview
          understood={understood}
          languages={languages}
          choices={choices}
          onChoices={setChoices}
        />
      </div>
      <Notice tone="problem">{action.problem}</Notice>
      <div className="flex flex-wrap gap-3">
        {text.trim() && (
          <SubmitButton action={action} onClick={() => (wantsGame.current = true)}>
            <Play aria-hidden className="fill-white" />
            {t("new.play")}
          </SubmitButton>
        )}
        <SubmitButton action={action} look="secondary" onClick={() => (wantsGame.current = false)}>
          {t(text.trim() ? "new.edit" : "new.table")}
        </SubmitButton>
      </div>
    </Form>
  );
}
