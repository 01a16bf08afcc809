"use client";

import { CheckCheck, LoaderCircle, PenLine } from "lucide-react";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { ApiError, api } from "@/lib/client/api";
import { LIMITS } from "@/lib/limits";
import { inBatches, lookupOf } from "@/lib/sets/help/lookups";
import type { HelpRow } from "@/lib/sets/help/plan";
import { Button } from "../button";
import { Notice } from "../notice";
import type { Help } from "./use-help";

function isLeft({ word, change, choice, isTaken }: HelpRow): boolean {
  return isTaken && !choice.draft && !word.clues?.length && !change.clues;
}

/** Asks the school's drafting service about the words that still have no clues. Each batch is kept as it arrives. */
export function DraftTheRest({ help }: { help: Help }): ReactNode {
  const { t } = useTranslation(["fill", "common"]);
  const [progress, setProgress] = useState<{ done: number; total: number }>();
  const [problem, setProblem] = useState<string>();
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);
  const left = help.rows.filter(isLeft);
  const waiting = help.rows.filter(({ isDraft, choice }) => isDraft && choice.isTaken === undefined);
  const undrafted = left.filter(({ choice }) => choice.draft === null).length;

  const draft = async (): Promise<void> => {
    const { signal } = (running.current = new AbortController());
    setProblem(undefined);
    try {
      for (const [number, rows] of inBatches(left, LIMITS.draftedWords).entries()) {
        setProgress({ done: number * LIMITS.draftedWords, total: left.length });
        const words = rows
          .map(({ word }) => lookupOf(word))
          .map(({ term, translation }) => ({ term, translation }));
        const { drafts } = await api("POST", "/api/lexicon/drafts", { ...help.languages, words }, { signal });
        help.choose(
          rows.map(({ key }, index) => [key, { draft: drafts[index] ?? null, isTaken: undefined }]),
        );
      }
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (!signal.aborted) setProblem(error.code ? error.message : t("common:noConnection"));
    } finally {
      setProgress(undefined);
    }
  };

  if (left.length + waiting.length === 0 && !progress) return null;
  return (
    <div className="flex flex-col gap-2">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
        {waiting.length > 0 && (
          <Button onClick={() => help.choose(waiting.map(({ key }) => [key, { isTaken: true }]))}>
            <CheckCheck aria-hidden />
            {t("draft.approve", { total: waiting.length })}
          </Button>
        )}
        {progress ? (
          <Button onClick={() => running.current?.abort()}>
            <LoaderCircle aria-hidden className="animate-spin" />
            {t("draft.stop")}
          </Button>
        ) : (
          left.length > 0 && (
            <Button disabled={help.isAwaited} onClick={() => void draft()}>
              <PenLine aria-hidden />
              {t("draft.start", { total: left.length })}
            </Button>
          )
        )}
        <p aria-live="polite" className="min-w-0 grow basis-64 text-sm text-ink-soft">
          {progress
            ? t("draft.progress", progress)
            : t(waiting.length > 0 ? "draft.check" : "draft.whatIsSent")}{" "}
          {!progress && undrafted > 0 && t("draft.none", { total: undrafted })}
        </p>
      </div>
      <Notice tone="problem">{problem}</Notice>
    </div>
  );
}
