// Works out what each word of a game gives its explainer to say.
import { z } from "zod";
import type { GameWord } from "@/lib/db/generated/client";
import type { Help, Phrase, ShownStem } from "@/lib/engine/protocol/word-help";
import { builtInStemsIn, defaultStems, originOf } from "@/lib/lexicon/built-in-stems";
import { clueOf, sentenceOf } from "@/lib/lexicon/clue-sentences";
import { lexiconLanguageOf } from "@/lib/lexicon/languages";
import { remembered } from "@/lib/remembered";
import { ownStemsSchema } from "@/lib/sets/set-stems";
import { giveAwayTest } from "@/lib/text/gives-away";
import { stemKindOf, type Stem, type StemKind } from "@/lib/text/stems";

/** What `Game.stems` holds. */
export const frozenStemsSchema = z.array(ownStemsSchema.extend({ listName: z.string() }));
export type FrozenStems = z.infer<typeof frozenStemsSchema>;

type HelpedWord = Pick<
  GameWord,
  "term" | "language" | "translationLanguage" | "clues" | "partOfSpeech" | "listName"
>;

const giveAwayTestIn = remembered((language: string) => giveAwayTest(language));

/** The first of the home language and the set's translation language that the lexicon has. Otherwise it is empty. */
function meaningLanguageOf({ language, translationLanguage }: HelpedWord, homeLanguage: string): string {
  const known = [homeLanguage, translationLanguage].map(lexiconLanguageOf);
  return known.find((it) => it && it !== lexiconLanguageOf(language)) ?? "";
}

function shownSentence(text: string, language: string, meaningLanguage: string): Phrase {
  const clue = clueOf(text, language);
  return clue ? { text, icon: clue.icon, meaning: sentenceOf(clue, meaningLanguage) || undefined } : { text };
}

function shownStem(stem: Stem, language: string, meaningLanguage: string): ShownStem {
  const origin = originOf(stem, language);
  const translated = builtInStemsIn(meaningLanguage).find(({ id }) => id === origin?.id);
  const endings = stem.endings.map((text) => {
    const place = origin?.endings.indexOf(text) ?? -1;
    return { text, icon: origin?.icons[place], meaning: translated?.endings[place] };
  });
  return { text: stem.text, meaning: translated?.text, endings };
}

/** Always in the word's own language. A student's own word is on no list, and takes the stems of any that suits it. */
function stemsFor({ language, listName }: HelpedWord, kind: StemKind, frozen: FrozenStems): Stem[] {
  const suitable = frozen.filter((it) => it.language === language);
  const builtIn = defaultStems(language);
  const own = suitable.find((it) => it.listName === listName) ?? (builtIn.other[0] ? undefined : suitable[0]);
  const stems = own?.stems ?? builtIn;
  return stems[kind].length > 0 ? stems[kind] : stems.other;
}

/** Leaves out each ending that would give the term away, and a stem that would or that has no ending left. */
function safeStems(stems: Stem[], { term, language }: HelpedWord): Stem[] {
  const isSafe = (text: string): boolean => !giveAwayTestIn(language)(term, text);
  if (isSafe(stems.flatMap(({ text, endings }) => [text, ...endings]).join(" "))) return stems;
  return stems.flatMap(({ text, endings }) => {
    const safe = endings.filter(isSafe);
    return isSafe(text) && (safe.length > 0 || endings.length === 0) ? { text, endings: safe } : [];
  });
}

function helpWith(word: HelpedWord, clues: string[], stems: Stem[], homeLanguage: string): Help {
  const { language } = word;
  const meaningLanguage = meaningLanguageOf(word, homeLanguage);
  return {
    language,
    meaningLanguage,
    sentences: clues.map((clue) => shownSentence(clue, language, meaningLanguage)),
    stems: stems.map((stem) => shownStem(stem, language, meaningLanguage)),
  };
}

/** The word's own sentences or, if it has none, the stems for its part of speech. */
export function helpOfWord(word: HelpedWord, frozen: FrozenStems, homeLanguage = ""): Help {
  const stems =
    word.clues.length > 0 ? [] : safeStems(stemsFor(word, stemKindOf(word.partOfSpeech), frozen), word);
  return helpWith(word, word.clues, stems, homeLanguage);
}

/** The stems of the word's list. They are the same for all its words, so they tell guessers nothing. */
export function helpOfList(word: HelpedWord, frozen: FrozenStems, kind: StemKind = "other"): Help {
  return helpWith(word, [], stemsFor(word, kind, frozen), "");
}
