import type { Span } from "@/lib/text/prose/spans";
import type { Concept, LexiconLevel } from "../concept";
import type { LexiconLanguage } from "../languages";
import { wordingsIn } from "../lexicon";
import { roleOf } from "./function-words";
import type { TextReader, TextWord } from "./text-reader";

export interface Suggestion {
  span: Span;
  level: LexiconLevel;
}

/** A word that the lexicon lacks counts as its highest level. A shorter one is more often a function word or a form. */
const SHORTEST_UNKNOWN = 5;
const GRAMMAR_TOPICS = ["pronouns", "question-words", "numbers", "big-numbers"];
const PLACE_TOPICS = ["europe", "world"];
/** A noun hardly ever starts a sentence without its article in these, so one that seems to is a name: "Pierre". */
const WITH_ARTICLES = ["fr", "es", "it", "pt"];

const isCapitalised = (text: string): boolean => /^\p{Lu}/u.test(text);

function isWorthLearning({ id, partOfSpeech, topics: [topic = ""] }: Concept): boolean {
  if (partOfSpeech === "number" || partOfSpeech === "other" || GRAMMAR_TOPICS.includes(topic)) return false;
  return !(PLACE_TOPICS.includes(topic) && /\p{Lu}/u.test(wordingsIn("en").get(id)?.term ?? ""));
}

/** Returns a test of whether a word is a name. `term` is its dictionary form, if the lexicon has it. */
function nameTest(
  sentences: readonly TextWord[][],
  language: LexiconLanguage,
): (words: TextWord[], at: number, term?: string, isNoun?: boolean) => boolean {
  const inside = sentences.flatMap((words) => words.filter(({ follows }) => follows));
  const capitalised = new Set(inside.filter(({ text }) => isCapitalised(text)).map(({ key }) => key));
  return (words, at, term, isNoun) => {
    const [word, before] = [words[at], words[at - 1]];
    if (!word || !isCapitalised(word.text)) return false;
    if (language === "de") {
      const hasArticle = before && roleOf(before.key, language) === "beforeNoun";
      return term ? /^(?:herrn?|frau|familie)$/.test(before?.key ?? "") : !hasArticle;
    }
    if (!term) return true;
    // The lexicon's own capital, as in "Monday", is no sign of a name.
    if (isCapitalised(term)) return false;
    return at > 0 || capitalised.has(word.key) || Boolean(isNoun && WITH_ARTICLES.includes(language));
  };
}

/** The words and phrases that a class may want from these sentences, each where it first stands. */
export function suggestionsIn(
  sentences: readonly TextWord[][],
  reader: TextReader,
  language: LexiconLanguage,
): Suggestion[] {
  const isName = nameTest(sentences, language);
  const suggestions = new Map<string, Suggestion>();
  for (const words of sentences) {
    for (let at = 0, length: number; at < words.length; at += length) {
      const [found] = reader.foundAt(words, at);
      length = found?.length ?? 1;
      const taken = words.slice(at, at + length);
      const [first] = taken as [TextWord];
      const sense = found?.senses[0];
      if (taken.every(({ key }) => roleOf(key, language)) || /\p{N}/u.test(first.text)) continue;
      if (isName(words, at, sense?.term, sense?.concept.partOfSpeech === "noun")) continue;
      // In a script without capitals, an unknown word cannot be told from a name.
      const isPlainWord = /^[\p{Lu}\p{Ll}]+$/u.test(first.text) && first.text.length >= SHORTEST_UNKNOWN;
      if (sense ? !isWorthLearning(sense.concept) : !isPlainWord) continue;
      const key = sense?.term ?? first.key;
      const span: Span = [first.span[0], taken.at(-1)?.span[1] ?? first.span[1]];
      if (!suggestions.has(key)) suggestions.set(key, { span, level: sense?.concept.level ?? "B1" });
    }
  }
  return [...suggestions.values()];
}
