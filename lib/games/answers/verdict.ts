import { isLeftToCount } from "@/lib/engine/counts";
import { formatOf } from "@/lib/engine/format-of";
import { answerPoints } from "@/lib/engine/formats/everyone";
import type { Verdict } from "@/lib/engine/protocol/answers";
import type { ShownWord } from "@/lib/engine/protocol/game-text";
import { allTurns, type State } from "@/lib/engine/state";
import { LIMITS } from "@/lib/limits";
import { answersIn } from "@/lib/text/check-answer";
import type { Room } from "../seats/room";
import { isFinal, type AnswerRow } from "./answer-rows";
import { choicesFor, type AskedWord } from "./question";

const PRACTISED_WORDS = 5;
/** The word in play is practised without its picture and meaning, which a neighbour could see. */
const NO_PROMPT = { emoji: "", pictureUrl: null, translation: "", definition: "" };

/** The slips that the room has seen turned over, the latest first. */
function revealedSlips(state: State): number[] {
  const showings = allTurns(state).flatMap((turn) => turn.showings);
  return showings.flatMap((it) => (isLeftToCount(it) ? it.slip : [])).reverse();
}

function pointsFor(state: State, { turn }: AskedWord, ms: number): number {
  const played = allTurns(state)[turn];
  if (!played || played.isWarmUp || !formatOf(state.rules).hasPrivateAnswers) return 0;
  const { words, early } = answerPoints(ms, played.clock);
  return words + early;
}

/** What a student may know of their own answers. It names the word only if they got it. */
export function verdictOf(
  room: Room,
  state: State,
  asked: AskedWord,
  player: number,
  answers: AnswerRow[],
): Verdict {
  const last = answers.at(-1);
  const isRight = last?.result === "right";
  const isDone = answers.some(isFinal);
  const { words } = room.wordsIn(room.homeLanguages[player] ?? "");
  const toPractise = (slip: number): ShownWord[] => {
    const word = words[slip]?.word;
    if (!word) return [];
    const term = answersIn(word.term, word.language)[0] ?? word.term;
    return [{ ...word, term, ...(isRight && slip === asked.slip && NO_PROMPT) }];
  };
  const practised = isDone ? [...(isRight ? [asked.slip] : []), ...revealedSlips(state)] : [];
  const choices = last && last.kind !== "typed" ? choicesFor(room, state, asked, player) : undefined;
  return {
    turn: asked.turn,
    showing: asked.showing,
    result: last?.result ?? null,
    choice: choices?.slips.indexOf(last?.mistakenSlip ?? asked.slip) ?? null,
    triesLeft: isDone ? 0 : LIMITS.wordAnswers - answers.length,
    points: isRight ? pointsFor(state, asked, last.ms) : 0,
    word: isRight ? (words[asked.slip]?.word ?? null) : null,
    practice: [...new Set(practised)].slice(0, PRACTISED_WORDS).flatMap(toPractise),
  };
}
