export const CEFR_LEVELS = ["A1", "A2", "B1", "B2", "C1", "C2"] as const;

export interface SetDetails {
  title: string;
  topic: string;
  language: string;
  /** Empty when the set has no translations. */
  translationLanguage: string;
  cefr: string | null;
}

export function detailsOf({ title, topic, language, translationLanguage, cefr }: SetDetails): SetDetails {
  return { title, topic, language, translationLanguage, cefr };
}

type Named = Pick<SetDetails, "title" | "language" | "translationLanguage">;

/** Finds the set with the wanted languages and title. An exact title wins over one that differs in letter case. */
export function setNamed<Set extends Named>(sets: readonly Set[], wanted: Named): Set | undefined {
  const named = sets.filter(
    ({ title, language, translationLanguage }) =>
      title.toLowerCase() === wanted.title.toLowerCase() &&
      language === wanted.language &&
      translationLanguage === wanted.translationLanguage,
  );
  return named.find(({ title }) => title === wanted.title) ?? named[0];
}
