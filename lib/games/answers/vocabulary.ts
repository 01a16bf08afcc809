// How a game's words relate to each other and to what a student types.
import type { ShownWord } from "@/lib/engine/protocol/game-text";
import { groupedBy } from "@/lib/grouped-by";
import { lexiconLanguageOf } from "@/lib/lexicon/languages";
import { wordingsIn } from "@/lib/lexicon/lexicon";
import { matchList } from "@/lib/lexicon/matching/match-list";
import { remembered } from "@/lib/remembered";
import { answersIn, checkAnswer } from "@/lib/text/check-answer";
import type { WordsIn } from "../store/stored-text";

/** More keys than this would be a keyboard of their own. */
const MOST_LETTERS = 36;
const HARD_TO_TYPE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;

export interface Vocabulary {
  /** By slip. */
  words: ShownWord[];
  /** The other slips with the same term, translation or concept. */
  synonymsOf: (slip: number) => number[];
  /** Every text that is a right answer to a slip. */
  acceptedFor: (slip: number) => string[];
  /** The slips of which this is the term. */
  slipsNamed: (text: string) => number[];
  /** The letters beyond a to z in the terms of one language. */
  lettersIn: (language: string) => string[];
}

interface Text {
  text: string;
  language: string;
}

function lastWordOf(text: string): string {
  const plain = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return plain.match(/[\p{L}\p{N}]+/gu)?.at(-1) ?? plain;
}

/** Finds the texts that an answer is right for. Checking is slow, so only those that end alike are checked. */
function searchIn(texts: Text[]): (answer: string) => number[] {
  const forms = texts.flatMap((it, slip) =>
    it.text ? answersIn(it.text, it.language).map((form) => ({ ...it, slip, key: lastWordOf(form) })) : [],
  );
  const byKey = groupedBy(forms, ({ key }) => key);
  return (answer) =>
    (byKey.get(lastWordOf(answer)) ?? [])
      .filter(({ text, language }) => checkAnswer(answer, text, language) === "right")
      .map(({ slip }) => slip);
}

/** By slip. It is undefined for a word whose sense the lexicon does not know. */
function conceptIds({ words, helps }: ReturnType<WordsIn>): (string | undefined)[] {
  const ids: (string | undefined)[] = [];
  const listed = words.map(({ word, help }, slip) => {
    return { ...word, slip, clues: helps?.[help ?? -1]?.sentences.map(({ text }) => text) };
  });
  for (const list of groupedBy(listed, (it) => `${it.language} ${it.translationLanguage}`).values()) {
    const matches = list[0] ? matchList(list, list[0]) : [];
    list.forEach(({ slip }, index) => (ids[slip] = matches[index]?.concept?.id));
  }
  return ids;
}

function makeVocabulary(text: ReturnType<WordsIn>): Vocabulary {
  const words = text.words.map(({ word }) => word);
  const concepts = conceptIds(text);
  const slipsNamed = searchIn(words.map(({ term, language }) => ({ text: term, language })));
  const slipsMeaning = searchIn(
    words.map((word) => ({ text: word.translation, language: word.translationLanguage })),
  );

  const synonymsOf = remembered((slip: number): number[] => {
    const word = words[slip];
    if (!word) return [];
    const alike = [
      ...answersIn(word.term, word.language).flatMap(slipsNamed),
      ...(word.translation ? answersIn(word.translation, word.translationLanguage) : []).flatMap(
        slipsMeaning,
      ),
      ...concepts.flatMap((id, other) => (id && id === concepts[slip] ? other : [])),
    ];
    return [...new Set(alike)].filter((other) => other !== slip && words[other]?.language === word.language);
  });
  const acceptedFor = remembered((slip: number): string[] => {
    const language = lexiconLanguageOf(words[slip]?.language);
    const wording = language && wordingsIn(language).get(concepts[slip] ?? "");
    const inGame = [slip, ...synonymsOf(slip)].flatMap((it) => words[it] ?? []);
    return [
      ...inGame.flatMap(({ term, reading }) => (reading && HARD_TO_TYPE.test(term) ? [term, reading] : term)),
      ...(wording ? [wording.term, ...wording.synonyms] : []),
    ];
  });
  const lettersIn = remembered((language: string): string[] => {
    const terms = words.flatMap((it) => (it.language === language ? it.term : []));
    const letters = new Set(
      terms
        .join()
        .normalize("NFC")
        .toLowerCase()
        .match(/(?![a-z])\p{L}/gu),
    );
    return letters.size > MOST_LETTERS || HARD_TO_TYPE.test(terms.join()) ? [] : [...letters].sort();
  });
  return { words, synonymsOf, acceptedFor, slipsNamed, lettersIn };
}

// They are kept on `globalThis`, because Next gives each route its own copy of a module.
const shared = globalThis as { classroomHatVocabularies?: WeakMap<WordsIn, Vocabulary> };

/** It is worked out once for a game. */
export function vocabularyOf(wordsIn: WordsIn): Vocabulary {
  const known = (shared.classroomHatVocabularies ??= new WeakMap<WordsIn, Vocabulary>());
  const vocabulary = known.get(wordsIn) ?? makeVocabulary(wordsIn(""));
  known.set(wordsIn, vocabulary);
  return vocabulary;
}
