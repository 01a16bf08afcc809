// Answers that students give on their own devices. They are stored apart from the state, so that a whole class can
// answer at once, and are brought in by one command.
import { SECOND, elapsed, hasBegun } from "./clock";
import type { Collection, Refusal } from "./commands";
import { recounted } from "./counts";
import { formatOf } from "./format-of";
import { closesAt } from "./playing";
import { isPresent, sideOf } from "./sides";
import { allTurns, isLive, withShowing, withTurnReplaced, type State, type Turn } from "./state";

/** When the app explains, it adds a clue this often. */
export const APP_CLUE_MS = 5 * SECOND;

/** The word that a player may answer now. */
export interface OpenWord {
  turn: number;
  showing: number;
  slip: number;
  /** Its time in play so far. */
  ms: number;
}

/** Whether a player answers on their own device in a turn, for points or for practice. */
export function answersPrivately(state: State, { lineups: [lineup] }: Turn, player: number): boolean {
  const { hasPrivateAnswers, hasSilentGuesses } = formatOf(state.rules);
  if (!isPresent(state, player)) return false;
  if (hasPrivateAnswers) return lineup.guessers.includes(player);
  return (
    Boolean(hasSilentGuesses) && ![...lineup.explainers, ...lineup.guessers, lineup.reader].includes(player)
  );
}

export function openWord(state: State, player: number, at: number): OpenWord | Refusal {
  if (!isLive(state)) return "gameOver";
  const { turn } = state;
  if (!answersPrivately(state, turn, player)) return "notYours";
  if (turn.phase === "review" || at >= (closesAt(state) ?? Infinity)) return "wordOver";
  const showing = turn.showings.at(-1);
  if (!showing || !hasBegun(turn.clock, at)) return "notStarted";
  const ms = Math.max(0, elapsed(turn.clock, at) - showing.fromMs);
  return { turn: turn.number, showing: turn.showings.length - 1, slip: showing.slip, ms };
}

/** It works on an open word and on a closed one. Answers from anyone who was not a guesser are left out. */
export function collect(state: State, command: Collection): State | Refusal {
  if (!formatOf(state.rules).hasPrivateAnswers) return "notInFormat";
  const turn = allTurns(state).find(({ number }) => number === command.turn);
  const showing = turn?.showings[command.showing];
  if (!turn || !showing) return "noSuchWord";
  const { guessers } = turn.lineups[0];
  const guesses = guessers
    .flatMap((player) => {
      const times = command.right.filter((it) => it.player === player).map(({ ms }) => ms);
      const side = times.length > 0 ? sideOf(state, player) : undefined;
      return side === undefined ? [] : { side, players: [player], ms: Math.min(...times) };
    })
    .sort((a, b) => a.ms - b.ms);
  const asked = new Set([...command.asked, ...command.right.map(({ player }) => player)]);
  const answered = { ...showing, guesses, asked: guessers.filter((player) => asked.has(player)).length };
  return withTurnReplaced(state, withShowing(turn, command.showing, recounted(answered)));
}
