import { MASCOT_IDS, type Mascot } from "@/lib/engine/mascots";
import type { MascotName } from "@/lib/engine/protocol/game-text";
import { groupedBy } from "@/lib/grouped-by";
import { lexiconLanguageOf } from "@/lib/lexicon/languages";
import { wordingsIn } from "@/lib/lexicon/lexicon";

/** The mascots' names in the language of most of a game's words, or in the screen's if the lexicon lacks that. */
export function mascotNames(
  words: { language: string }[],
  screenLocale: string,
): Partial<Record<Mascot, MascotName>> {
  const [commonest] = [...groupedBy(words, (word) => word.language)].sort(
    ([, a], [, b]) => b.length - a.length,
  );
  const language = lexiconLanguageOf(commonest?.[0]) ?? lexiconLanguageOf(screenLocale) ?? "en";
  return Object.fromEntries(
    MASCOT_IDS.flatMap((id) => {
      const wording = wordingsIn(language).get(id);
      return wording ? [[id, { term: wording.term, language, reading: wording.reading }]] : [];
    }),
  );
}
