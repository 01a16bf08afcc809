// Open practice needs no sign-in and writes nothing. The server hands out words, and the browser keeps the progress.
import { randomUUID } from "node:crypto";
import { shuffled } from "@/lib/engine/chance";
import { withBreaks } from "@/lib/text/hyphenation";
import { canBeAsked } from "../clues";
import { studyWordOf, type StoredWord } from "../from-lexicon";
import { OTHER_WORDS } from "../round-queue";
import type { StudyWord } from "../study-word";

const PREVIEW_WORDS = 12;

/** The words of a game or a set, read by someone who has checked that the visitor may have them. */
export interface WordList {
  title: string;
  /** In the order in which to meet them. */
  words: StoredWord[];
  /** More words, which only serve as wrong options. */
  spare: StoredWord[];
  /** The address of a picture is this, a slash and its id. */
  picturePath: string;
}

export interface PracticeOutline {
  title: string;
  wordIds: string[];
  /** The first few words. */
  preview: StudyWord[];
}

export interface RoundWords {
  words: StudyWord[];
  others: StudyWord[];
  seed: string;
  now: number;
}

/** The lexicon is asked only about a word that has too little of its own, which keeps a long list quick. */
function isAskable(word: StoredWord): boolean {
  const clues = word.clues.map((text) => ({ text }));
  return canBeAsked({ ...word, clues }) || canBeAsked(studyWordOf(word, null));
}

function toStudy(words: StoredWord[], { picturePath }: WordList): Promise<StudyWord[]> {
  return Promise.all(
    words.map((word) =>
      withBreaks({
        ...studyWordOf(word, null),
        pictureUrl: word.pictureId ? `${picturePath}/${word.pictureId}` : undefined,
      }),
    ),
  );
}

export async function outlineOf(list: WordList): Promise<PracticeOutline> {
  const words = list.words.filter(isAskable);
  return {
    title: list.title,
    wordIds: words.map(({ id }) => id),
    preview: await toStudy(words.slice(0, PREVIEW_WORDS), list),
  };
}

/** An id that is not on the list is skipped, since the teacher may have changed the list meanwhile. */
export async function roundWordsOf(list: WordList, wordIds: string[]): Promise<RoundWords> {
  const seed = randomUUID();
  const chosen = [...new Set(wordIds)].flatMap((id) => list.words.find((it) => it.id === id) ?? []);
  const rest = list.words.filter((word) => !chosen.includes(word));
  const others = [rest, list.spare].flatMap((words) => shuffled(words, seed, "others", 0));
  return {
    words: await toStudy(chosen.filter(isAskable), list),
    others: await toStudy(others.slice(0, OTHER_WORDS), list),
    seed,
    now: Date.now(),
  };
}
