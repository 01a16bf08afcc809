import { useEffect, useRef, useState } from "react";
import { voiceFor } from "@/app/_ui/speech";
import { randomId } from "@/lib/client/random-id";
import type { ReviewAnswer } from "@/lib/review/answer";
import { questionFor, type Question } from "@/lib/review/questions";
import type { PlayableRound } from "@/lib/review/round";
import { afterAnswer, questionsLeft, type Asking } from "@/lib/review/round-queue";
import type { StudyWord } from "@/lib/review/study-word";
import type { Result } from "@/lib/text/check-answer";

/** What the student did with a question. */
export interface Reply {
  result: Result;
  typed?: string;
  chosenId?: string;
}

interface State {
  queue: Asking[];
  /** Undefined once the round is over. */
  question: Question | undefined;
  /** How many questions have gone before. */
  number: number;
  reply?: Reply;
  /** Without flashcards, where not knowing a new word is no failure. */
  results: Result[];
}

export interface RoundPlay extends State {
  words: StudyWord[];
  total: number;
  /** A child who cannot read is first shown a new word, with nothing to answer. */
  isShowing: boolean;
  /** The word that was just answered will come again. */
  returns: boolean;
  answer: (reply: Reply) => void;
  next: () => void;
  setOwn: (wordId: string, own: string) => void;
}

export function useRound(
  round: PlayableRound,
  hasSound: boolean,
  record: (answer: ReviewAnswer) => void,
): RoundPlay {
  const [words, setWords] = useState<StudyWord[]>(() => [...round.words, ...round.others]);
  const { picturesOnly, seed } = round;
  const at = (queue: Asking[], number: number, results: Result[]): State => {
    const word = words.find(({ id }) => id === queue[0]?.wordId);
    const canSpeak = (language: string): boolean => hasSound && Boolean(voiceFor(language));
    const question =
      word && questionFor(word, queue[0]?.rung ?? 0, { words, picturesOnly, seed, canSpeak }, number);
    return { queue, number, results, question };
  };
  const [state, setState] = useState(() =>
    at(
      round.words.map(({ id, rung }) => ({ wordId: id, rung, count: 1 })),
      0,
      [],
    ),
  );
  const { queue, question, number, reply, results } = state;

  const [clockOffset] = useState(() => round.now - Date.now());
  const askedAt = useRef<number>(undefined);
  useEffect(() => {
    askedAt.current = Date.now();
  }, [number]);

  const isShowing = picturesOnly && queue[0]?.rung === 0;
  const answer = (given: Reply): void => {
    const since = askedAt.current;
    // A second tap can arrive before the first has been drawn.
    if (!question || since === undefined) return;
    askedAt.current = undefined;
    const { word, exercise } = question;
    const { result } = given;
    if (!isShowing) {
      const times = { ms: Math.max(0, Date.now() - since), at: Date.now() + clockOffset };
      record({ id: randomId(), wordId: word.id, exercise, result, ...times });
    }
    if (exercise === "flashcard") setState(at(afterAnswer(queue, result), number + 1, results));
    else setState({ ...state, reply: given, results: [...results, result] });
  };
  const after = reply ? afterAnswer(queue, reply.result) : queue;
  return {
    ...state,
    words,
    isShowing,
    answer,
    question: question && {
      ...question,
      word: words.find(({ id }) => id === question.word.id) ?? question.word,
    },
    total: number + (reply ? 1 : 0) + questionsLeft(after),
    returns: after.some(({ wordId }) => wordId === question?.word.id),
    next: () => setState(at(after, number + 1, results)),
    setOwn: (wordId, own) => setWords(words.map((word) => (word.id === wordId ? { ...word, own } : word))),
  };
}
