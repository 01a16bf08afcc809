// Works out what "Fill in the help" will change, from the lexicon's offers and the teacher's choices.
import { meaningKey } from "@/lib/import/imported-word";
import type { Filling } from "@/lib/lexicon/fill";
import { missingFrom } from "@/lib/lexicon/missing-from";
import type { Offer, OfferedSense } from "@/lib/lexicon/offers";
import { partOfSpeechOf, type PartOfSpeech } from "@/lib/text/part-of-speech";
import type { EntryDraft, EntryFields } from "../entry";

export interface WordToHelp extends EntryDraft {
  pictureId?: string | null;
  /** Its list says whether it can be drawn or mimed, so a "yes" is the teacher's and not a default. */
  hasOwnModes?: boolean;
}

/** What the teacher has decided about one word. */
export interface WordChoice {
  isTaken?: boolean;
  /** Null for "none of these". */
  senseId?: string | null;
  emoji?: string;
  clues?: string[];
  /** From the school's drafting service. Null if the service had nothing for the word. */
  draft?: Filling | null;
}

/** By `meaningKey`, so that a choice follows its word when rows move. */
export type WordChoices = Readonly<Partial<Record<string, WordChoice>>>;

export type HelpChange = Filling & Partial<Pick<EntryFields, "drawable" | "showable">>;

export interface HelpRow {
  /** The word's place in the list. */
  index: number;
  key: string;
  word: WordToHelp;
  offer: Offer;
  choice: WordChoice;
  sense: OfferedSense | undefined;
  /** The lexicon leaves the sense to the teacher. It stays true once they have answered. */
  isQuestion: boolean;
  /** What the word gets if it is taken. It holds only fields that the word lacks. */
  change: HelpChange;
  /** The same without a draft's part. A word gets this much while its draft is not approved. */
  undrafted: HelpChange;
  isDraft: boolean;
  isTaken: boolean;
}

export interface PlanOptions {
  choices: WordChoices;
  /** False if the set has no language for translations. */
  takesTranslations: boolean;
  labelOf: (part: Exclude<PartOfSpeech, "other">) => string;
}

export function hasNoHelp({ emoji, pictureId, clues, related }: WordToHelp): boolean {
  return !emoji && !pictureId && !clues?.length && !related?.length;
}

function isEmpty(change: HelpChange): boolean {
  return Object.keys(change).length === 0;
}

function changeOf(word: WordToHelp, filling: Filling, { takesTranslations, labelOf }: PlanOptions): Filling {
  const part = partOfSpeechOf(filling.partOfSpeech ?? "");
  return missingFrom<Filling>(word, {
    ...filling,
    translation: takesTranslations ? filling.translation : undefined,
    emoji: word.pictureId ? undefined : filling.emoji,
    partOfSpeech: part && part !== "other" ? labelOf(part) : undefined,
  });
}

/** Both modes are on by default, so only a word that nobody has worked on takes the lexicon's. */
function modesFor(word: WordToHelp, change: Filling, sense: OfferedSense | undefined): HelpChange {
  const isUntouched =
    hasNoHelp(word) && !word.hasOwnModes && (word.drawable ?? true) && (word.showable ?? true);
  if (!sense || !isUntouched || hasNoHelp({ ...word, ...change })) return {};
  return { ...(!sense.drawable && { drawable: false }), ...(!sense.showable && { showable: false }) };
}

function rowOf(word: WordToHelp, index: number, offer: Offer, options: PlanOptions): HelpRow {
  const key = meaningKey(word);
  const choice = options.choices[key] ?? {};
  const senseId = choice.senseId === undefined ? offer.senseId : choice.senseId;
  const sense = offer.senses.find(({ id }) => id === senseId);
  const draft = sense?.filling.clues?.length ? undefined : choice.draft;
  const changeFrom = (filling: Filling): HelpChange => {
    const { emoji = filling.emoji, clues = filling.clues } = choice;
    const change = changeOf(word, { ...filling, emoji, clues }, options);
    return { ...change, ...modesFor(word, change, sense) };
  };
  const known = sense?.filling ?? {};
  const undrafted = changeFrom(known);
  const lacksEssentials = !word.clues?.length || (options.takesTranslations && !word.translation);
  const isQuestion =
    !offer.senseId &&
    lacksEssentials &&
    offer.senses.some((other) => !isEmpty(changeOf(word, other.filling, options)));
  const isDraft = Boolean(draft);
  return {
    index,
    key,
    word,
    offer,
    choice,
    sense,
    isQuestion,
    change: draft ? changeFrom({ ...known, ...missingFrom(known, draft) }) : undrafted,
    undrafted,
    isDraft,
    // A draft waits for the teacher's approval.
    isTaken: choice.isTaken ?? !isDraft,
  };
}

/**
 * Returns a row for each word that can get help, or that has no clues. Questions come first, and words that the lexicon
 * lacks come last. No answer moves a row. `offers` has a gap for a word that has not been looked up yet.
 */
export function planHelp(
  words: readonly WordToHelp[],
  offers: readonly (Offer | undefined)[],
  options: PlanOptions,
): HelpRow[] {
  const owners = new Map(words.map((word) => [meaningKey(word), meaningKey(word)]));
  const rows = words.flatMap((word, index) => {
    const offer = offers[index];
    if (!offer || !word.term) return [];
    const row = rowOf(word, index, offer, options);
    if (row.change.translation) {
      // A translation that made two different rows one word would lose one of them in an import.
      const filledKey = meaningKey({ ...word, translation: row.change.translation });
      if (!owners.has(filledKey)) owners.set(filledKey, row.key);
      if (owners.get(filledKey) !== row.key) {
        delete row.change.translation;
        delete row.undrafted.translation;
      }
    }
    const isSettled = isEmpty(row.change) && !row.isQuestion && !options.choices[row.key];
    return isSettled && word.clues?.length ? [] : row;
  });
  const rank = ({ isQuestion, offer }: HelpRow): number => (isQuestion ? 0 : offer.senseId ? 1 : 2);
  return rows.sort((a, b) => rank(a) - rank(b));
}

export function hasChange({ change }: HelpRow): boolean {
  return !isEmpty(change);
}

/** The changes that the teacher has kept, by the word's place in the list. */
export function takenChanges(rows: readonly HelpRow[]): Map<number, HelpChange> {
  return new Map(
    rows.flatMap(({ index, change, undrafted, isTaken, isDraft }) => {
      const kept = isTaken ? change : isDraft ? undrafted : {};
      return isEmpty(kept) ? [] : [[index, kept] as const];
    }),
  );
}

/** The teacher's own language, if it can serve a list that has no translations. Otherwise it is empty. */
export function ownTranslationLanguage(
  words: readonly WordToHelp[],
  { language, translationLanguage }: { language: string; translationLanguage: string },
  locale: string,
): string {
  const isUntranslated = !translationLanguage && words.every(({ translation }) => !translation);
  return isUntranslated && language && language.split("-")[0] !== locale ? locale : "";
}
