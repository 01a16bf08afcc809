import { useEffect, useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import { api, type ApiError } from "@/lib/client/api";
import type { LookedUp, Wanted } from "@/lib/sets/from-text/look-up";
import type { Passage } from "@/lib/sets/from-text/passage";
import { PICKS_AT_ONCE, sentenceAt, type Pick } from "@/lib/sets/from-text/picks";

/** A teacher who is typing is not followed by a request for each letter. */
const PAUSE_MS = 120;

export interface LookUps {
  /** For each pick, what is known of it. While a change is being looked up, that is what was known before. */
  found: (LookedUp | undefined)[];
  isCurrent: boolean;
  problem: string | undefined;
  retry: () => void;
}

/** Asks the server about each pick that is new or has changed. */
export function useLookUps(passage: Passage, picks: readonly Pick[], translationLanguage: string): LookUps {
  const { t } = useTranslation("common");
  const { language } = passage;
  const [answers, setAnswers] = useState<ReadonlyMap<string, { question: string; answer: LookedUp }>>(
    new Map(),
  );
  const [failure, setFailure] = useState<ApiError>();
  const asked = useMemo(
    () =>
      picks.map(({ span, ...changes }) => {
        const [start, end] = sentenceAt(passage, span[0]);
        const sentence = passage.text.slice(start, end);
        const wanted: Wanted = { sentence, span: [span[0] - start, span[1] - start], ...changes };
        return {
          place: String(span),
          wanted,
          question: JSON.stringify([language, translationLanguage, wanted]),
        };
      }),
    [passage, picks, language, translationLanguage],
  );
  const open = useMemo(
    () =>
      asked
        .filter(({ place, question }) => answers.get(place)?.question !== question)
        .slice(0, PICKS_AT_ONCE),
    [asked, answers],
  );

  useEffect(() => {
    if (open.length === 0 || failure) return;
    let isWanted = true;
    const ask = async (): Promise<void> => {
      const body = { language, translationLanguage, wanted: open.map(({ wanted }) => wanted) };
      const { words } = await api("POST", "/api/sets/from-text/words", body);
      const added = open.map(
        ({ place, question }, at) => [place, { question, answer: words[at] as LookedUp }] as const,
      );
      if (isWanted) setAnswers((all) => new Map([...all, ...added]));
    };
    const timer = setTimeout(() => ask().catch((error: ApiError) => isWanted && setFailure(error)), PAUSE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [open, failure, language, translationLanguage]);
  useEffect(() => {
    const retry = (): void => setFailure(undefined);
    addEventListener("online", retry);
    return () => removeEventListener("online", retry);
  }, []);

  return {
    found: asked.map(({ place }) => answers.get(place)?.answer),
    isCurrent: open.length === 0,
    problem: failure && (failure.code ? failure.message : t("noConnection")),
    retry: () => setFailure(undefined),
  };
}
