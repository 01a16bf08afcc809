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
export function useListHelp(list: List, words: readonly WordToHelp[], languages: ListLanguages): ListHelp {
  const [isOn, setIsOn] = useState(false);
  const help = useHelp(isOn ? words : NO_WORDS, languages);
  const { decisions, setDecisions } = help;
  const isTyped = typeof list.input === "string" && list.input !== "";
  const draft = useMemo(() => ({ isOn, decisions }), [isOn, decisions]);
  useDraftPart("help", isOn && isTyped ? draft : undefined, (kept) => {
    setIsOn(kept.isOn);
    setDecisions(kept.decisions);
  });
  return { ...help, isOn, toggle: () => setIsOn(!isOn) };
}

/** The one button, which undoes the help when it is pressed again. */
export function ListHelpButton({ help }: { help: ListHelp }): ReactNode {
  const { t } = useTranslation("fill");
  return (
    <div className="flex flex-col gap-1">
      <Button
        size={help.isOn ? "normal" : "large"}
        className={help.isOn ? "" : "border-2 border-gold bg-gold-wash!"}
        onClick={help.toggle}
      >
        {help.isOn ? <Undo2 aria-hidden className="rtl:-scale-x-100" /> : <Sparkles aria-hidden />}
        {t(help.isOn ? "undo" : "title")}
      </Button>
      {!help.isOn && <p className="text-center text-sm text-ink-soft">{t("promise")}</p>}
    </div>
  );
}

export function ListHelpSection({ help, className }: { help: ListHelp; className?: string }): ReactNode {
  const { t } = useTranslation("fill");
  if (!help.isOn || help.wordCount === 0) return null;
  return (
    <section aria-label={t("title")} className={className}>
      <HelpPreview help={help} />
    </section>
  );
}
