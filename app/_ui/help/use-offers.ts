import { useMemo, useState } from "react";
import { api } from "@/lib/client/api";
import type { ListLanguages } from "@/lib/import/sheet";
import type { Offer } from "@/lib/lexicon/offers";
import { LOOKUP_WORDS, inBatches, lookupKey, lookupOf } from "@/lib/sets/help/lookups";
import type { WordToHelp } from "@/lib/sets/help/plan";
import { useAnswer } from "../use-answer";

/** A pause in the typing, after which changed words are looked up again. */
const PAUSE_MS = 150;

interface Known {
  /** By the pair of languages and the word, so that a late answer is never taken for another question's. */
  offers: ReadonlyMap<string, Offer>;
  canDraft: boolean;
}

export interface Offers {
  /** One for each word, or undefined until it has been looked up. */
  offers: (Offer | undefined)[];
  canDraft: boolean;
  isAwaited: boolean;
  problem: string | undefined;
  retry(): void;
}

/** Looks words up in the lexicon, a batch at a time, and again when they or their languages change. */
export function useOffers(words: readonly WordToHelp[], languages: ListLanguages): Offers {
  const pair = `${languages.language} ${languages.translationLanguage}`;
  const [known, setKnown] = useState<Known>();
  const lookups = useMemo(() => words.map(lookupOf), [words]);
  const offers = useMemo(
    () => lookups.map((word) => known?.offers.get(`${pair}\n${lookupKey(word)}`)),
    [lookups, known, pair],
  );
  const firstGap = offers.indexOf(undefined);
  // A word goes with the rest of its batch, because its neighbours help to choose its sense.
  const batch = useMemo(
    () => inBatches(lookups, LOOKUP_WORDS)[Math.floor(firstGap / LOOKUP_WORDS)],
    [lookups, firstGap],
  );
  const question = useMemo(() => batch && JSON.stringify([pair, batch]), [pair, batch]);

  const lookUp = async (): Promise<void> => {
    const { language, translationLanguage } = languages;
    const asked = batch ?? [];
    const answer = await api("POST", "/api/lexicon/offers", { language, translationLanguage, words: asked });
    setKnown((before) => {
      const offers = new Map(before?.offers);
      asked.forEach((word, index) => {
        const [key, offer] = [`${pair}\n${lookupKey(word)}`, answer.offers[index]];
        if (offer && !offers.has(key)) offers.set(key, offer);
      });
      return { offers, canDraft: answer.canDraft };
    });
  };
  const { problem, refresh } = useAnswer(question, lookUp, known ? PAUSE_MS : 0);
  return {
    offers,
    canDraft: known?.canDraft ?? false,
    isAwaited: firstGap >= 0 && !problem,
    problem,
    retry: refresh,
  };
}
