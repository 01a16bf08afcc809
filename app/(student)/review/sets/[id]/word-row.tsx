"use client";

import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { WordText } from "@/app/_ui/word-text";
import { meaningsOf } from "@/lib/review/meaning";
import type { SetPage } from "@/lib/review/own-words";
import { OwnTranslationButton } from "../../parts/own-translation";
import { SayButton } from "../../parts/voice";
import { StudyPicture, Term } from "../../parts/word";

const LOOKS = { learning: "bg-gold-wash", known: "bg-good-wash text-good" };

export function StudyWordRow({
  word,
  homeLanguage,
}: {
  word: SetPage["words"][number];
  homeLanguage: string | null;
}): ReactNode {
  const { t } = useTranslation("review");
  const [own, setOwn] = useState(word.own);
  const meaning = meaningsOf({ ...word, own: "" })[0];
  const isTranslated = meaning && meaning.source !== "definition";
  const explanation = meaning ? word.definition : word.clues.map(({ text }) => text).join(" ");
  return (
    <li className="flex items-center gap-2 py-2 ps-3">
      <StudyPicture word={word} className="text-3xl" />
      <div className="flex min-w-0 grow flex-col items-start">
        <p className="flex flex-wrap items-center gap-x-2">
          <Term word={word} className="sm:text-lg" />
          {word.standing !== "new" && (
            <span className={`rounded-full px-2 text-xs font-bold ${LOOKS[word.standing]}`}>
              {t(`standing.${word.standing}`)}
            </span>
          )}
        </p>
        <WordText
          language={isTranslated ? meaning.language : word.language}
          breaks={word.breaks}
          className="wrap-anywhere text-ink-soft"
        >
          {isTranslated ? meaning.text : explanation}
        </WordText>
        {own && (
          <WordText language="" className="font-bold wrap-anywhere text-accent">
            {own}
          </WordText>
        )}
      </div>
      <SayButton word={word} />
      <OwnTranslationButton word={{ ...word, own }} homeLanguage={homeLanguage} isCompact onSaved={setOwn} />
    </li>
  );
}
