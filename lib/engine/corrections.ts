import type { Correction, Refusal } from "./commands";
import { countedOutcome } from "./counts";
import { stocked } from "./ending";
import { formatOf } from "./format-of";
import { guessesBy } from "./marks";
import {
  OUTCOMES,
  closedTurns,
  withShowing,
  withTurnReplaced,
  type Guess,
  type Showing,
  type State,
  type Turn,
} from "./state";
import { dealTurn } from "./turn-order";

/**
 * Replaces the teams that are marked as having guessed a Race word. A team that was marked during play keeps its
 * time. A newly marked team takes the time of a team that is unmarked, because the referee most likely pressed
 * that team's key by mistake.
 */
function remarked(showing: Showing, named: Guess[]): Pick<Showing, "guesses" | "struck" | "endedAs"> {
  const known = [...showing.guesses.filter(({ isAdded }) => !isAdded), ...(showing.struck ?? [])];
  const struck = known.filter((guess) => !named.some(({ side }) => side === guess.side));
  const held = known.filter((guess) => !struck.includes(guess)).map(({ ms }) => ms);
  const vacant = [...new Set(struck.map(({ ms }) => ms))]
    .filter((ms) => !held.includes(ms))
    .sort((a, b) => a - b);
  const guesses = named.map(
    (guess) =>
      known.find(({ side }) => side === guess.side) ?? {
        ...guess,
        ms: vacant.shift() ?? guess.ms,
        isAdded: true,
      },
  );
  const endedAs =
    showing.outcome === "guessed" ? showing.endedAs : OUTCOMES.find((it) => it === showing.outcome);
  return { guesses, struck, endedAs: guesses.length > 0 ? endedAs : undefined };
}

function correction(
  state: State,
  turn: Turn,
  showing: Showing,
  command: Correction,
): Partial<Showing> | Refusal {
  const { hasBoard, hasPrivateAnswers, isSimultaneous } = formatOf(state.rules);
  if (hasBoard) return "notInFormat";
  // Private answers stand. A referee can only call a foul on their word, or take that back.
  if (hasPrivateAnswers) {
    if (showing.outcome === "passed") return "notInFormat";
    return { outcome: command.outcome === "fouled" ? "fouled" : countedOutcome(showing) };
  }
  const named = command.outcome === "guessed" ? guessesBy(state, turn, command.by, showing.ms) : [];
  if (typeof named === "string") return named;
  if (command.outcome === "guessed" && named.length === 0 && isSimultaneous) return "cannotGuess";
  const marks = isSimultaneous
    ? remarked(showing, named)
    : { guesses: named.map((guess) => showing.guesses.find(({ side }) => side === guess.side) ?? guess) };
  const isUnknown = command.outcome === "passed" ? showing.isUnknown : undefined;
  return { ...marks, outcome: command.outcome, isUnknown, isCorrected: true };
}

/** A change to a past turn may have taken the last word out of the hat, in which case the next turn is dealt again. */
export function restocked(state: State | Refusal, at: number): State | Refusal {
  if (typeof state === "string") return state;
  const isWaiting = state.turn?.phase === "ready" || state.turn?.phase === "choose";
  return isWaiting && stocked(state) !== state ? dealTurn(state, at) : state;
}

/** Changes how one word of a closed turn ended. Its points and its place in the hat follow; later turns stand. */
export function correct(state: State, command: Correction, at: number): State | Refusal {
  const turn = closedTurns(state).find(({ number }) => number === command.turn);
  const showing = turn?.showings[command.showing];
  if (!turn || !showing) return "noSuchWord";
  const change = correction(state, turn, showing, command);
  if (typeof change === "string") return change;
  return restocked(withTurnReplaced(state, withShowing(turn, command.showing, change)), at);
}
