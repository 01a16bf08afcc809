import { useState } from "react";
import type { ListLanguages } from "@/lib/import/sheet";

export interface LanguageChoice {
  /** What the teacher has chosen, which no guess overrules. */
  chosen: Partial<ListLanguages>;
  /** The languages to read the list in. */
  readAs: ListLanguages;
  /** `shown` holds the languages that the form showed when the teacher chose. */
  choose(change: Partial<ListLanguages>, shown?: ListLanguages): void;
}

/**
 * A file's code page is sought among those of its languages. So a language that was recognised must count from the
 * moment that the teacher chooses the other, or a list with Polish translations would be read again as Western.
 */
export function useChosenLanguages(usual: ListLanguages): LanguageChoice {
  const [chosen, setChosen] = useState<Partial<ListLanguages>>({});
  const [assumed, setAssumed] = useState(usual);
  return {
    chosen,
    readAs: { ...assumed, ...chosen },
    choose(change, shown) {
      setChosen({ ...chosen, ...change });
      if (!shown) return;
      setAssumed({
        language: shown.language || usual.language,
        translationLanguage: shown.translationLanguage || usual.translationLanguage,
      });
    },
  };
}
