"use client";

import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { SetDetails } from "@/lib/sets/set-details";

interface Props {
  set: SetDetails;
  wordCount: number;
  nameOf: (language: string) => string;
  /** One more label. */
  children?: ReactNode;
}

export function SetFacts({ set, wordCount, nameOf, children }: Props): ReactNode {
  const { t } = useTranslation("sets");
  const words = nameOf(set.language);
  const labels = [set.topic, set.cefr, children].filter(Boolean);
  return (
    <span className="flex flex-wrap items-center gap-x-3 gap-y-1 text-ink-soft">
      <span className="font-bold">{t("wordCount", { count: wordCount })}</span>
      {/* A browser may name a rare language differently from the server. */}
      <span suppressHydrationWarning>
        {set.translationLanguage
          ? t("pair", { words, translations: nameOf(set.translationLanguage) })
          : words}
      </span>
      {labels.map((label, index) => (
        <bdi key={index} className="rounded-full bg-paper-deep px-2.5 text-sm font-bold wrap-anywhere">
          {label}
        </bdi>
      ))}
    </span>
  );
}
