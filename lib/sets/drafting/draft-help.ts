import type { Teacher } from "@/lib/access/teacher";
import { rationed } from "@/lib/auth/throttle";
import type { Filling } from "@/lib/lexicon/fill";
import { missingFrom } from "@/lib/lexicon/missing-from";
import { Problem } from "@/lib/problem";
import { languageName } from "@/lib/text/language";
import { PARTS_OF_SPEECH } from "@/lib/text/part-of-speech";
import type { Languages } from "../words";
import { askModel } from "./ask-model";
import { readReply } from "./read-reply";
import { draftSettings, isDraftingOn } from "./settings";

/** Under the minute after which both the browser and a serverless host give up. */
const DEADLINE_MS = 50_000;
const REQUESTS_IN_TEN_MINUTES = 60;

export interface DraftRequest extends Languages {
  words: { term: string; translation: string }[];
}

function instructionsFor({ language, translationLanguage }: Languages): string {
  const taught = languageName(language, "en");
  return [
    `You write help for a word-guessing game played by children who are beginners in ${taught}.`,
    `The user sends a JSON list of ${taught} words. A word's translation, if given, says which sense is meant.`,
    'Answer with JSON alone: {"words": [...]}, with one object for each word, in order. Its fields are:',
    "term: the term exactly as it was sent.",
    `clues: three very easy, whole ${taught} sentences about the word, from general to telling.`,
    `related: three easy ${taught} words that go with it. No clue or related word may hold the term or its root.`,
    'emoji: one emoji that pictures it, or "".',
    `partOfSpeech: one of ${PARTS_OF_SPEECH.join(", ")}.`,
    'reading: pinyin for Chinese, kana for Japanese, and otherwise "".',
    ...(translationLanguage
      ? [`translation: its meaning in ${languageName(translationLanguage, "en")}.`]
      : []),
  ].join("\n");
}

/**
 * Asks the school's own service for help on words that the lexicon lacks. It is sent the words and their languages and
 * nothing else. Nothing is stored here: the teacher approves each draft first.
 */
export async function draftHelp(
  teacher: Teacher,
  request: DraftRequest,
  deadline = AbortSignal.timeout(DEADLINE_MS),
): Promise<(Filling | null)[]> {
  const settings = isDraftingOn(teacher) && draftSettings();
  if (!settings) throw new Problem("sets:problem.draftingOff", {}, 409);
  await rationed([{ key: `drafts ${teacher.id}`, most: REQUESTS_IN_TEN_MINUTES }]);
  const words = request.words.map(({ term, translation }) => ({ term, translation }));
  const question = { instructions: instructionsFor(request), input: JSON.stringify(words) };
  const terms = words.map(({ term }) => term);
  const drafts = readReply(String(await askModel(settings, question, deadline)), terms, request.language);
  if (!drafts.some(Boolean)) throw new Problem("sets:problem.draftUnusable", {}, 424);
  return words.map((word, index) => {
    const draft = drafts[index];
    if (!draft) return null;
    return missingFrom<Filling>(word, request.translationLanguage ? draft : { ...draft, translation: "" });
  });
}
