import { remembered } from "@/lib/remembered";
import { withoutArticle } from "@/lib/text/articles";
import { parseTerm } from "@/lib/text/notation/parse-term";
import { wordSpans, type Span } from "@/lib/text/prose/spans";
import { levelRank } from "../concept";
import type { LexiconLanguage } from "../languages";
import { baseForms } from "./endings";
import { roleOf } from "./function-words";
import { isUnspaced, keyOf, phraseKey, spellingsIn, withoutReflexive, type Spelling } from "./spellings";

export interface TextWord {
  span: Span;
  text: string;
  key: string;
  /** Nothing but a space stands between it and the word before. */
  follows: boolean;
}

export interface Sense extends Spelling {
  isInflected: boolean;
}

/** What the words from some place in a sentence can mean. */
export interface Found {
  /** How many words it takes. */
  length: number;
  /** The likeliest first, and each concept once. */
  senses: Sense[];
}

export interface TextReader {
  wordsOf(sentence: string): TextWord[];
  /** The lexicon's words and phrases that start at the word with this index, the longest first. */
  foundAt(words: readonly TextWord[], at: number): Found[];
  /** How a sentence has a term, which may be inflected there. */
  formIn(sentence: string, term: string): string | undefined;
}

/** What counts against a sense. They are weighed against each other, and have no unit. */
const COST = {
  form: 0.5,
  synonym: 2,
  inflected: 1,
  level: 0.3,
  wrongKind: 3,
  wrongReflexive: 1.5,
  beforeObject: 1.5,
  phraseInside: 2.5,
  special: 0.2,
};
/** The words of these topics turn up in any text. */
const GENERAL_TOPICS = ["first-verbs", "opposites", "describing-things", "general-nouns", "time"];

function costOf(sense: Sense, words: readonly TextWord[], at: number, language: LexiconLanguage): number {
  const { concept, kind, isInflected, isReflexive } = sense;
  const [word, before, after] = [words[at], words[at - 1], words[at + 1]];
  const role = word?.follows && before ? roleOf(before.key, language) : undefined;
  const [isNoun, isVerb] = [concept.partOfSpeech === "noun", concept.partOfSpeech === "verb"];
  const hasPronoun = role === "reflexive" || (!!after && roleOf(after.key, language) === "reflexive");
  // German writes its nouns, and only those, with a capital.
  const isWrongKind =
    language === "de" && at > 0
      ? isNoun !== /^\p{Lu}/u.test(word?.text ?? "")
      : (role === "beforeNoun" && isVerb) || ((role === "beforeVerb" || role === "reflexive") && isNoun);
  const hasObject = role !== "beforeNoun" && after?.follows && roleOf(after.key, language) === "beforeNoun";
  // "March" is not what "march" means.
  const lacksCapital = language === "en" && /^\p{Lu}/u.test(sense.term) && /^\p{Ll}/u.test(word?.text ?? "");
  return (
    (kind === "term" ? 0 : COST[kind]) +
    Number(isInflected) * COST.inflected +
    levelRank(concept.level) * COST.level +
    Number(!GENERAL_TOPICS.includes(concept.topics[0] ?? "")) * COST.special +
    Number(Boolean(isNoun && hasObject)) * COST.beforeObject +
    Number(concept.partOfSpeech === "phrase" && at > 0) * COST.phraseInside +
    Number(isWrongKind || lacksCapital) * COST.wrongKind +
    Number(isVerb && isReflexive !== hasPronoun) * COST.wrongReflexive
  );
}

/** It remembers each word that it has met, so make one for a request and let it go. */
export function textReader(language: LexiconLanguage): TextReader {
  const { byKey, starts } = spellingsIn(language);
  const between = isUnspaced(language) ? "" : " ";
  const spelt = (key: string): Spelling[] => byKey.get(key) ?? [];
  const basesOf = remembered((key: string) => baseForms(key, language));
  const bareKey = (term: string): string => phraseKey(withoutArticle(term, language), language);

  /** The keys that a word may have in a phrase: "went" is the "go" of "to go home". */
  const keysOf = remembered((key: string): string[] => {
    const irregular = spelt(key).flatMap(({ kind, term }) => (kind === "form" ? bareKey(term) : []));
    return [...new Set([key, ...irregular, ...basesOf(key).map((base) => base.key)])];
  });

  const sensesOf = remembered((key: string): Sense[] => [
    ...spelt(key).map((spelling) => ({ ...spelling, isInflected: false })),
    ...basesOf(key).flatMap(({ key: base, isVerb }) =>
      spelt(base)
        .filter(({ concept: { partOfSpeech: it } }) =>
          isVerb ? it === "verb" : it === "noun" || it === "adjective",
        )
        .map((spelling) => ({ ...spelling, isInflected: true })),
    ),
  ]);

  function wordsOf(sentence: string): TextWord[] {
    return wordSpans(sentence, language).map((span, at, all) => {
      const text = sentence.slice(...span);
      const follows = at > 0 && !sentence.slice(all[at - 1]?.[1], span[0]).trim();
      return { span, text, key: keyOf(text, language), follows };
    });
  }

  function foundAt(words: readonly TextWord[], at: number): Found[] {
    const found: Found[] = [];
    let [written, open] = ["", [""]];
    for (let length = 1; open.length > 0; length++) {
      const word = words[at + length - 1];
      if (!word || (length > 1 && !word.follows)) break;
      const join = (start: string, key: string): string => (start ? start + between + key : key);
      written = join(written, word.key);
      const keys = between ? open.flatMap((it) => keysOf(word.key).map((key) => join(it, key))) : [written];
      const senses =
        length === 1 || !between
          ? sensesOf(written)
          : keys.flatMap((key) => spelt(key).map((it) => ({ ...it, isInflected: key !== written })));
      const ranked = senses
        .map((sense) => ({ sense, cost: costOf(sense, words, at, language) }))
        .sort((a, b) => a.cost - b.cost)
        .map(({ sense }) => sense)
        .filter(({ concept }, place, all) => all.findIndex((it) => it.concept === concept) === place);
      if (ranked.length > 0) found.unshift({ length, senses: ranked });
      open = keys.filter((key) => starts.has(key));
    }
    return found;
  }

  function formIn(sentence: string, term: string): string | undefined {
    const bare = withoutArticle(parseTerm(term, language).headword, language);
    const wanted = phraseKey(withoutReflexive(bare, language), language).split(" ");
    const words = wordsOf(sentence);
    for (const [at, { span }] of words.entries()) {
      const isRegular = wanted.every((key, offset) => keysOf(words[at + offset]?.key ?? "").includes(key));
      const length = isRegular
        ? wanted.length
        : foundAt(words, at).find(({ senses }) => senses.some((sense) => sense.term === term))?.length;
      if (length) return sentence.slice(span[0], words[at + length - 1]?.span[1]);
    }
    return undefined;
  }

  return { wordsOf, foundAt, formIn };
}
