import type { LexiconLanguage } from "@/lib/lexicon/languages";
import { wordingsIn } from "@/lib/lexicon/lexicon";
import { wordKey } from "@/lib/lexicon/matching/match-keys";
import { dictionariesOf, type Dictionary } from "./dictionaries";

/** Dictionaries list a reflexive verb without its pronoun, and a Japanese verb without its "suru". */
function keyOf(word: string, language: LexiconLanguage) {
  return wordKey(word.replace(/^(se |s'|sich )| się$|(?<=\p{sc=Han}{2})する$/u, ""), language);
}

function glossesByKey({ entries }: Dictionary, wanted: Set<string>, language: LexiconLanguage) {
  const found = new Map<string, string[]>();
  for (const [word, glosses] of entries) {
    const key = keyOf(word, language);
    if (wanted.has(key)) found.set(key, [...(found.get(key) ?? []), ...glosses]);
  }
  return found;
}

function means(id: string, glosses: string[], language: LexiconLanguage) {
  const wording = wordingsIn(language).get(id);
  const keys = glosses.map((gloss) => keyOf(gloss, language));
  const own = wording ? [wording.term, ...wording.forms, ...wording.synonyms] : [];
  return own.some((word) => keys.includes(keyOf(word, language)));
}

/**
 * A term is checked if a dictionary has it. It agrees if one of its glosses there is exactly one of the lexicon's
 * wordings for the same concept, so a gloss that is only worded differently counts as a disagreement.
 */
export function compare(language: LexiconLanguage) {
  const terms = [...wordingsIn(language)].map(([id, { term }]) => ({ id, term, key: keyOf(term, language) }));
  const wanted = new Set(terms.map(({ key }) => key));
  const sources = dictionariesOf(language)
    .filter(({ into }) => wordingsIn(into).size > 0)
    .map((dictionary) => ({ into: dictionary.into, glosses: glossesByKey(dictionary, wanted, language) }));
  const checked = terms
    .map(({ id, term, key }) => ({
      id,
      term,
      glosses: [...new Set(sources.flatMap(({ glosses }) => glosses.get(key) ?? []))],
      agrees: sources.some(({ into, glosses }) => means(id, glosses.get(key) ?? [], into)),
    }))
    .filter(({ glosses }) => glosses.length > 0);
  const disagreements = checked.filter(({ agrees }) => !agrees);
  return { total: terms.length, agreed: checked.length - disagreements.length, disagreements };
}
