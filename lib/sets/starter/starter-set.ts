import type { Concept } from "@/lib/lexicon/concept";
import { helpFor } from "@/lib/lexicon/help";
import type { LexiconLanguage } from "@/lib/lexicon/languages";
import { titlesIn, wordingsIn } from "@/lib/lexicon/lexicon";
import { withoutArticle } from "@/lib/text/articles";
import type { Level } from "@/lib/text/level";
import type { PartOfSpeech } from "@/lib/text/part-of-speech";
import type { EntryFields } from "../entry";
import type { NewSet } from "../sets";
import type { LanguagePair } from "./language-pair";
import { levelOfTopic, wordsOfTopic, type TopicWord } from "./topic-words";

export interface StarterSet extends Omit<NewSet, keyof LanguagePair>, LanguagePair {
  entries: EntryFields[];
}

/** The abbreviations that dictionaries of most languages share. A noun is marked by its gender, if it has one. */
const LABELS: Partial<Record<PartOfSpeech, string>> = {
  noun: "n.",
  verb: "v.",
  adjective: "adj.",
  adverb: "adv.",
};
/** In these languages a space says nothing of where a word ends. */
const WITHOUT_WORD_SPACES: LexiconLanguage[] = ["zh", "ja", "vi"];
const REFLEXIVE = /^(se|sich) | się$/;

/** A phrase is two or more words besides the article: "la salle de bains" is one, "das Badezimmer" is not. */
function levelOf({ partOfSpeech, level }: Concept, term: string, language: LexiconLanguage): Level {
  const isPhrase = WITHOUT_WORD_SPACES.includes(language)
    ? partOfSpeech === "phrase"
    : /\p{L}[\s,]+\p{L}/u.test(withoutArticle(term, language).replace(REFLEXIVE, ""));
  if (isPhrase) return "phrase";
  return level === "B1" ? "hard" : "simple";
}

function labelOf({ concept, wording: { gender } }: TopicWord): string {
  if (!gender) return LABELS[concept.partOfSpeech] ?? "";
  return gender.replace(/\w+/g, "$&.").replace("mf.", "m./f.");
}

function entryOf(
  word: TopicWord,
  { language, translationLanguage }: LanguagePair,
  terms: Set<string>,
): EntryFields {
  const { concept, wording } = word;
  return {
    term: wording.term,
    translation: (translationLanguage && wordingsIn(translationLanguage).get(concept.id)?.term) ?? "",
    definition: language === "en" ? concept.definition : "",
    reading: wording.reading,
    partOfSpeech: labelOf(word),
    example: "",
    // A synonym that the topic teaches as a word of its own is not an answer for this one.
    alternatives: [...wording.forms, ...wording.synonyms].filter((it) => !terms.has(it)),
    ...helpFor(concept, language, wording.term),
    emoji: concept.emoji,
    level: levelOf(concept, wording.term, language),
    drawable: concept.drawable,
    showable: concept.showable,
  };
}

/** A topic of the lexicon as a set. It has no translations if `translationLanguage` is empty or the words' own. */
export function starterSet(
  topic: string,
  language: LexiconLanguage,
  translationLanguage: LexiconLanguage | "",
): StarterSet {
  const pair: LanguagePair = {
    language,
    translationLanguage: translationLanguage === language ? "" : translationLanguage,
  };
  const title = titlesIn(language).get(topic) ?? topic;
  const words = wordsOfTopic(topic, language);
  const terms = new Set(words.map(({ wording }) => wording.term));
  const entries = words.map((word) => entryOf(word, pair, terms));
  return { title, topic: title, ...pair, cefr: levelOfTopic(topic), entries };
}
