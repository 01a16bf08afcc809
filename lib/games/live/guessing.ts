// The part of a frame that is about private answers.
import type { Count } from "@/lib/engine/counts";
import { formatOf } from "@/lib/engine/format-of";
import { pointLines } from "@/lib/engine/points";
import { answersPrivately } from "@/lib/engine/private-answers";
import type { AppClue, Guessing, Standing } from "@/lib/engine/protocol/answers";
import type { Rank } from "@/lib/engine/standings";
import { isAppExplaining, type State } from "@/lib/engine/state";
import { appClues } from "../answers/app-clues";
import { progressOf, wordInPlay } from "../answers/open-words";
import { questionFor } from "../answers/question";
import type { LiveTable, Room } from "../seats/room";
import type { LiveGame } from "./watcher";

/** How many have the word in play. A guesser's device does not show it, and so is sent no frame when it changes. */
export function countFor(
  game: LiveGame,
  table: LiveTable | undefined,
  player: number | null,
): Count | undefined {
  if (!table || !formatOf(table.state.rules).hasPrivateAnswers || !wordInPlay(table.state)) return undefined;
  if (player !== null && !table.state.turn?.lineups[0].explainers.includes(player)) return undefined;
  const { right, asked } = progressOf(game.room, table, game.offline, game.answered?.get(table.id));
  return { right, asked };
}

function cluesGiven(room: Room, state: State, player: number | null): AppClue[] | undefined {
  const word = wordInPlay(state);
  if (!word || !state.turn || !isAppExplaining(state.turn)) return undefined;
  const hints = state.turn.showings[word.showing]?.hints ?? 0;
  return appClues(room.wordsIn(room.homeLanguages[player ?? -1] ?? ""), word.slip).slice(0, hints + 1);
}

function withLastWord(state: State, { side, score, place }: Rank): Standing {
  const closed = state.turn?.phase === "review" ? state.turn : undefined;
  const lines = closed ? pointLines(closed, state.rules).filter((line) => line.side === side) : [];
  return {
    score,
    place,
    gained: lines.reduce((sum, { points }) => sum + points, 0),
    isRight: closed?.showings.at(-1)?.guesses.some((guess) => guess.side === side) ?? false,
  };
}

/** A frame's `guessing` field as JSON with a leading comma, or "". `player` is null for a screen or a shared device. */
export function guessingField(
  game: LiveGame,
  table: LiveTable | undefined,
  player: number | null,
  rank?: Rank | null,
): string {
  if (!table) return "";
  const { state } = table;
  const word = wordInPlay(state);
  const isAsked = word && state.turn && player !== null && answersPrivately(state, state.turn, player);
  const guessing: Guessing = {
    question: isAsked ? questionFor(game.room, state, word, player) : undefined,
    clues: cluesGiven(game.room, state, player),
    count: countFor(game, table, player),
    standing: rank && formatOf(state.rules).hasPrivateAnswers ? withLastWord(state, rank) : undefined,
  };
  const text = JSON.stringify(guessing);
  return text === "{}" ? "" : `,"guessing":${text}`;
}
