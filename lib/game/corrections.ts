import type { Correction, Refusal } from "./commands";
import { stocked } from "./ending";
import { formatOf } from "./format-of";
import { guessesBy } from "./marks";
import { closedTurns, withShowing, type State } from "./state";
import { dealTurn } from "./turn-order";

/** Changes how one word of a closed turn ended. Its points and its place in the hat follow; later turns stand. */
export function correct(state: State, command: Correction, at: number): State | Refusal {
  const turn = closedTurns(state).find(({ number }) => number === command.turn);
  const showing = turn?.showings[command.showing];
  if (!turn || !showing) return "noSuchWord";

  const named = command.outcome === "guessed" ? guessesBy(state, turn, command.by, showing.ms) : [];
  if (typeof named === "string") return named;
  if (command.outcome === "guessed" && named.length === 0 && formatOf(state.rules).isSimultaneous) {
    return "cannotGuess";
  }
  const guesses = named.map((guess) => showing.guesses.find(({ side }) => side === guess.side) ?? guess);
  const isUnknown = command.outcome === "passed" ? showing.isUnknown : undefined;
  const corrected = withShowing(turn, command.showing, { outcome: command.outcome, guesses, isUnknown });

  if (turn === state.turn) return { ...state, turn: corrected };
  const next = { ...state, past: state.past.map((it) => (it === turn ? corrected : it)) };
  // The turn that is waiting may have been left with nothing to draw.
  const isWaiting = next.turn?.phase === "ready" || next.turn?.phase === "choose";
  return isWaiting && stocked(next) !== next ? dealTurn(next, at) : next;
}
