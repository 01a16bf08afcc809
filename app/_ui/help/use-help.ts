import { useMemo, useState, type Dispatch, type SetStateAction } from "react";
import { useTranslation } from "react-i18next";
import type { ListLanguages } from "@/lib/import/sheet";
import type { HelpToAdd } from "@/lib/sets/help/filled-set";
import {
  ownTranslationLanguage,
  planHelp,
  takenChanges,
  type HelpRow,
  type WordChoice,
  type WordChoices,
  type WordToHelp,
} from "@/lib/sets/help/plan";
import { useOffers, type Offers } from "./use-offers";

/** All that the teacher has decided. It is plain data, so that a form can keep it through a reload. */
interface Decisions {
  wantsTranslations?: boolean;
  /** By the list's pair of languages, since a clue that was chosen in one language is no use in another. */
  choices: Partial<Record<string, WordChoices>>;
}

export interface Help extends HelpToAdd, Omit<Offers, "offers"> {
  rows: HelpRow[];
  wordCount: number;
  /** How much of the list has been looked up, from 0 to 1. */
  progress: number;
  /** The languages that the help is in. */
  languages: ListLanguages;
  /** The teacher's own language, if it is on offer for a list that has no translations. */
  offeredLanguage: string;
  setWantsTranslations(isWanted: boolean): void;
  /** Adds to the choices for each word, which is named by its row's key. */
  choose(choices: [key: string, choice: WordChoice][]): void;
  decisions: Decisions;
  setDecisions: Dispatch<SetStateAction<Decisions>>;
}

const NO_DECISIONS: Decisions = { choices: {} };

/** What filling in these words would change. It follows the words as they change, and stores nothing itself. */
export function useHelp(
  words: readonly WordToHelp[],
  given: ListLanguages,
  hasChosenNoTranslations = false,
): Help {
  const { t, i18n } = useTranslation("fill");
  const [decisions, setDecisions] = useState(NO_DECISIONS);
  const offeredLanguage = ownTranslationLanguage(words, given, i18n.language);
  // A list with definitions may be for a class that shares no first language.
  const wantsTranslations =
    decisions.wantsTranslations ?? (!hasChosenNoTranslations && words.every(({ definition }) => !definition));
  const languages = {
    language: given.language,
    translationLanguage: given.translationLanguage || (wantsTranslations ? offeredLanguage : ""),
  };
  const { offers, ...lookup } = useOffers(words, languages);

  const pair = `${given.language} ${given.translationLanguage}`;
  const choices = decisions.choices[pair];
  const takesTranslations = Boolean(languages.translationLanguage);
  const { rows, changes } = useMemo(() => {
    const rows = planHelp(words, offers, {
      choices: choices ?? {},
      takesTranslations,
      labelOf: (part) => t(`partOfSpeech.${part}`),
    });
    return { rows, changes: takenChanges(rows) };
  }, [words, offers, choices, takesTranslations, t]);
  const addsTranslations = [...changes.values()].some(({ translation }) => translation);

  return {
    ...lookup,
    rows,
    changes,
    translationLanguage: addsTranslations ? languages.translationLanguage : given.translationLanguage,
    wordCount: words.filter(({ term }) => term).length,
    progress: offers.filter(Boolean).length / Math.max(1, offers.length),
    languages,
    offeredLanguage,
    setWantsTranslations: (isWanted) => setDecisions((all) => ({ ...all, wantsTranslations: isWanted })),
    choose: (added) =>
      setDecisions((all) => {
        const own = { ...all.choices[pair] };
        for (const [key, choice] of added) own[key] = { ...own[key], ...choice };
        return { ...all, choices: { ...all.choices, [pair]: own } };
      }),
    decisions,
    setDecisions,
  };
}
