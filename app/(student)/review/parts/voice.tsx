"use client";

import { Volume2 } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { speak, useHasVoice } from "@/app/_ui/speech";
import type { StudyWord } from "@/lib/review/study-word";

type Spoken = Pick<StudyWord, "term" | "language">;

export function sayWord({ term, language }: Spoken): void {
  speak(term, language);
}

/** Nothing where the browser has no voice for the language. */
export function SayButton({ word, isLarge = false }: { word: Spoken; isLarge?: boolean }): ReactNode {
  const { t } = useTranslation("review");
  if (!useHasVoice(word.language)) return null;
  const size = isLarge
    ? "size-28 bg-accent text-white shadow-[0_4px_0_var(--color-accent-deep)]"
    : "size-11 bg-accent-wash text-accent";
  return (
    <button
      type="button"
      aria-label={t("round.listen")}
      onClick={() => sayWord(word)}
      className={`grid shrink-0 place-items-center rounded-full active:scale-95 ${size}`}
    >
      <Volume2 aria-hidden className="size-1/2" />
    </button>
  );
}
