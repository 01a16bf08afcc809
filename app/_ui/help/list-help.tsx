"use client";

import { Sparkles, Undo2 } from "lucide-react";
import { useMemo, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ListLanguages } from "@/lib/import/sheet";
import type { WordToHelp } from "@/lib/sets/help/plan";
import { Button } from "../button";
import { useDraftPart } from "../drafts/draft";
import type { List } from "../list-preview/use-list";
import { HelpPreview } from "./help-preview";
import { useHelp, type Help } from "./use-help";

const NO_WORDS: WordToHelp[] = [];

export interface ListHelp extends Help {
  isOn: boolean;
  toggle(): void;
}

/** Help for a list that is not saved yet. Once it is on, it follows the list's words, columns and languages. */
export function useListHelp(
  list: List,
  words: readonly WordToHelp[],
  languages: ListLanguages,
  chosen: Partial<ListLanguages>,
): ListHelp {
  const [isOn, setIsOn] = useState(false);
  const help = useHelp(isOn ? words : NO_WORDS, languages, chosen.translationLanguage === "");
  const { decisions, setDecisions } = help;
  const isTyped = typeof list.input === "string" && list.input !== "";
  const draft = useMemo(() => ({ isOn, decisions }), [isOn, decisions]);
  useDraftPart("help", isOn && isTyped ? draft : undefined, (kept) => {
    setIsOn(kept.isOn);
    setDecisions(kept.decisions);
  });
  return { ...help, isOn, toggle: () => setIsOn(!isOn) };
}

/** The one button. It then shrinks to an undo, and is still the same element, so that it keeps the focus. */
export function ListHelpButton({ help }: { help: ListHelp }): ReactNode {
  const { t } = useTranslation("fill");
  const { isOn, isAwaited, problem, changes } = help;
  return (
    <div
      className={
        isOn
          ? "flex min-h-14 flex-wrap items-center justify-between gap-2 rounded-xl bg-good-wash px-3 py-2"
          : "flex flex-col-reverse gap-1"
      }
    >
      <p className={isOn ? "font-bold" : "text-center text-sm text-ink-soft"}>
        {isOn ? !isAwaited && !problem && t("done", { total: changes.size }) : t("promise")}
      </p>
      <Button
        size={isOn ? "small" : "large"}
        className={isOn ? "" : "bg-gold-wash!"}
        // The second half of a double click must not undo the first.
        onClick={({ detail }) => detail <= 1 && help.toggle()}
      >
        {isOn ? <Undo2 aria-hidden className="rtl:-scale-x-100" /> : <Sparkles aria-hidden />}
        {t(isOn ? "undo" : "title")}
      </Button>
    </div>
  );
}

export function ListHelpSection({ help, className }: { help: ListHelp; className?: string }): ReactNode {
  const { t } = useTranslation("fill");
  if (!help.isOn || help.wordCount === 0) return null;
  return (
    <section aria-label={t("title")} className={className}>
      <HelpPreview help={help} height="max-h-[32rem]" />
    </section>
  );
}
