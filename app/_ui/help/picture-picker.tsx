"use client";

import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { api } from "@/lib/client/api";
import type { ListLanguages } from "@/lib/import/sheet";
import { LIMITS } from "@/lib/limits";
import type { EntryDraft } from "@/lib/sets/entry";
import { Button } from "../button";
import { Dialog } from "../dialog";
import { Emoji } from "../emoji";
import { Field } from "../field";
import { useAnswer } from "../use-answer";
import { RetryNotice } from "./retry-notice";

const PAUSE_MS = 200;

interface Props {
  word: EntryDraft;
  languages: ListLanguages;
  /** The emoji is empty if the teacher wants no picture. */
  onPick: (emoji: string) => void;
  onClose: () => void;
}

export function PicturePicker({ word, languages, onPick, onClose }: Props): ReactNode {
  const { t } = useTranslation("fill");
  const [typed, setTyped] = useState<string>();
  // The translation may find a picture where the term finds none.
  const texts = (typed === undefined ? [word.term, word.translation] : [typed])
    .map((text) => text.trim().slice(0, LIMITS.termLength))
    .filter(Boolean);
  const { language, translationLanguage } = languages;
  const { value, isAwaited, problem, refresh } = useAnswer(
    texts.length > 0 ? texts.join("\n") : undefined,
    () => api("POST", "/api/lexicon/pictures", { language, translationLanguage, texts }),
    typed === undefined ? 0 : PAUSE_MS,
  );
  return (
    <Dialog title={t("picture.title", { term: word.term })} onClose={onClose}>
      <Field label={t("picture.search")}>
        {(control) => (
          <input
            {...control}
            type="search"
            dir="auto"
            value={typed ?? word.term}
            onChange={({ target }) => setTyped(target.value)}
          />
        )}
      </Field>
      <RetryNotice problem={problem} onRetry={refresh} />
      <div aria-busy={isAwaited} className="h-64 overflow-y-auto p-1">
        <div className="grid grid-cols-[repeat(auto-fill,minmax(4rem,1fr))] gap-2">
          {value?.pictures.map(({ emoji, name }) => (
            <button
              key={emoji}
              type="button"
              aria-label={name}
              title={name}
              className="grid aspect-square place-items-center rounded-xl bg-paper text-4xl hover:bg-accent-wash"
              onClick={() => onPick(emoji)}
            >
              <Emoji emoji={emoji} />
            </button>
          ))}
        </div>
        <p role="status" className="text-ink-soft">
          {value?.pictures.length === 0 && t("picture.nothing")}
        </p>
      </div>
      {word.emoji && <Button onClick={() => onPick("")}>{t("picture.none")}</Button>}
    </Dialog>
  );
}
