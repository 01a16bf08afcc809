// What one word can mean, by its own term, translation and notes. match-list.ts adds what its neighbours say.
import { withoutArticle } from "@/lib/text/articles";
import { parseTerm, type ParsedTerm } from "@/lib/text/notation/parse-term";
import { partOfSpeechOf } from "@/lib/text/part-of-speech";
import type { Concept } from "../concept";
import type { LexiconLanguage } from "../languages";
import { wordingsIn } from "../lexicon";
import { spellingKey, wordKey } from "./match-keys";
import { DISTANCE, allSenses, exactSenses, type Senses } from "./senses";

export interface ListedWord {
  term: string;
  translation: string;
  partOfSpeech?: string;
  /** A word that was filled in before shows by these which sense was chosen. */
  clues?: readonly string[];
}

/** Each is undefined if the lexicon lacks the language. */
export interface KnownLanguages {
  language: LexiconLanguage | undefined;
  translationLanguage: LexiconLanguage | undefined;
}

export interface Candidates {
  /**
   * - `agreed`: both the term and the translation can mean each of the concepts.
   * - `alone`: only one of the two could be looked up, and it can mean each of them.
   * - `doubtful`: the two do not agree, or one is unknown, so the word may have a sense that the lexicon lacks.
   */
  evidence: "agreed" | "alone" | "doubtful";
  /** The likeliest senses, between which the word itself does not decide. */
  best: Concept[];
  others: Concept[];
}

interface Side {
  parsed: ParsedTerm;
  language: LexiconLanguage;
  senses: Senses;
}

const SHORTEST_TELLING_WORD = 4;

function sideOf(text: string, language: LexiconLanguage | undefined): Side | undefined {
  // A list may hold a dash or dots where it has no translation.
  if (!language || !/[\p{L}\p{N}]/u.test(text)) return undefined;
  const parsed = parseTerm(text, language);
  // The whole text comes too, because the lexicon's phrases may hold commas.
  return { parsed, language, senses: allSenses([...new Set([...parsed.forms, text])], language) };
}

function keepIfAny(concepts: Concept[], test: (concept: Concept) => boolean): Concept[] {
  const kept = concepts.filter(test);
  return kept.length > 0 ? kept : concepts;
}

function keepLowest(concepts: Concept[], cost: (concept: Concept) => number): Concept[] {
  const lowest = Math.min(...concepts.map(cost));
  return concepts.filter((concept) => cost(concept) === lowest);
}

function spellingsOf({ id }: Concept, language: LexiconLanguage): string[] {
  const wording = wordingsIn(language).get(id);
  return wording ? [wording.term, ...wording.forms, ...wording.synonyms] : [];
}

/** An article tells "le tour" from "la tour", and "to watch" from "a watch". */
function keepByArticle(concepts: Concept[], { parsed: { headword }, language }: Side): Concept[] {
  if (concepts.length < 2 || withoutArticle(headword, language) === headword) return concepts;
  const key = spellingKey(headword, language);
  const kind = language === "en" && /^to /i.test(headword) ? "verb" : "noun";
  return keepIfAny(
    keepIfAny(concepts, ({ partOfSpeech }) => partOfSpeech === kind),
    (concept) => spellingsOf(concept, language).some((it) => spellingKey(it, language) === key),
  );
}

/** German nouns have a capital, so "einkaufen" is the verb and not "das Einkaufen". */
function keepByLetterCase(concepts: Concept[], { parsed: { headword }, language }: Side): Concept[] {
  if (language !== "de" || !/^\p{Ll}+$/u.test(headword)) return concepts;
  return keepIfAny(concepts, ({ partOfSpeech }) => partOfSpeech !== "noun");
}

/** "der Dank" is a noun, and so cannot be the preposition "dank", though the lexicon may have nothing else. */
function fitsArticle(concept: Concept, { parsed: { headword }, language }: Side): boolean {
  if (language === "en" || withoutArticle(headword, language) === headword) return true;
  if (concept.partOfSpeech !== "other" && concept.partOfSpeech !== "phrase") return true;
  return spellingsOf(concept, language).some((it) => withoutArticle(it, language) !== it);
}

/** A note such as "(animal)" names a topic, a related word or a word of the definition. */
function keepByNotes(concepts: Concept[], { parsed: { notes } }: Side): Concept[] {
  const words = notes.flatMap((note) => note.toLowerCase().match(/\p{L}{4,}/gu) ?? []);
  return keepIfAny(concepts, ({ id, topics, clues, definition }) =>
    words.some((word) => [id, ...topics, ...clues, definition].some((text) => text.includes(word))),
  );
}

function narrow(concepts: Concept[], word: ListedWord, sides: Side[]): Concept[] {
  if (concepts.length < 2) return concepts;
  const stated =
    partOfSpeechOf(word.partOfSpeech ?? "") ??
    sides.find((it) => it.parsed.partOfSpeech)?.parsed.partOfSpeech;
  const ofThatKind = keepIfAny(concepts, ({ partOfSpeech }) => partOfSpeech === stated);
  return sides.reduce(
    (kept, side) => keepByNotes(keepByLetterCase(keepByArticle(kept, side), side), side),
    ofThatKind,
  );
}

/** "to go for a long walk" is not a wording of the lexicon's, but "walk" in it shows which sense is meant. */
function sharesAWord(concept: Concept, { parsed, language }: Side): boolean {
  const tellingWords = (texts: string[]): string[] =>
    texts
      .flatMap((text) => text.split(/[\s-]+/))
      .map((it) => wordKey(it, language))
      .filter((key) => key.length >= SHORTEST_TELLING_WORD);
  const own = tellingWords(spellingsOf(concept, language));
  return tellingWords(parsed.forms).some((key) => own.includes(key));
}

function candidates(evidence: Candidates["evidence"], best: Concept[], all: Iterable<Concept>): Candidates {
  return { evidence, best, others: [...new Set(all)].filter((concept) => !best.includes(concept)) };
}

function fromOneSide(word: ListedWord, side: Side): Candidates {
  const all = [...side.senses.keys()].filter((concept) => fitsArticle(concept, side));
  const distance = (concept: Concept): number => Math.max(side.senses.get(concept) ?? 0, DISTANCE.form);
  const spelt = keepIfAny(all, (concept) => distance(concept) < DISTANCE.loose);
  // The second form of "caro/a" is also the word for "face".
  const ofHeadword = exactSenses([side.parsed.headword], side.language);
  const likely = keepIfAny(spelt, (concept) => ofHeadword.has(concept));
  return candidates("alone", keepLowest(narrow(likely, word, [side]), distance), spelt);
}

function fromBothSides(word: ListedWord, term: Side, translation: Side): Candidates {
  const ofTerm = [...term.senses.keys()];
  const agreed = ofTerm.filter((concept) => translation.senses.has(concept));
  if (agreed.length === 1) return candidates("agreed", agreed, []);
  if (agreed.length > 1) {
    const first = exactSenses([translation.parsed.headword], translation.language);
    // Of several translations, the first is the main one.
    const cost = (concept: Concept): number =>
      (term.senses.get(concept) ?? 0) + (translation.senses.get(concept) ?? 0) + (first.has(concept) ? 0 : 1);
    return candidates("agreed", keepLowest(narrow(agreed, word, [term, translation]), cost), agreed);
  }
  const byTerm = fromOneSide(word, term).best;
  const byTranslation = fromOneSide(word, translation).best;
  const paraphrased = byTerm.filter((concept) => sharesAWord(concept, translation));
  if (paraphrased.length > 0) return candidates("agreed", paraphrased, ofTerm);
  // A translation that names a close neighbour of the term's sense is loose, and is no sign of another sense.
  const neighbours = byTranslation.filter((other) =>
    byTerm.some(
      ({ id, related, partOfSpeech }) =>
        partOfSpeech === other.partOfSpeech && related.includes(other.id) && other.related.includes(id),
    ),
  );
  if (neighbours.length > 0) return candidates("agreed", neighbours, ofTerm);
  return candidates("doubtful", [], [...byTranslation, ...byTerm]);
}

export function candidatesOf(word: ListedWord, languages: KnownLanguages): Candidates {
  const term = sideOf(word.term, languages.language);
  const translation = sideOf(word.translation, languages.translationLanguage);
  if (term && translation) return fromBothSides(word, term, translation);
  const side = term ?? translation;
  return side ? fromOneSide(word, side) : candidates("doubtful", [], []);
}
