import type { Correction, Refusal } from "./commands";
import { stocked } from "./ending";
import { formatOf } from "./format-of";
import { guessesBy } from "./marks";
import { closedTurns, withShowing, type Guess, type Showing, type State } from "./state";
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
  const endedAs = showing.outcome === "guessed" ? showing.endedAs : (showing.outcome ?? undefined);
  return { guesses, struck, endedAs: guesses.length > 0 ? endedAs : undefined };
}

/** Changes how one word of a closed turn ended. Its points and its place in the hat follow; later turns stand. */
export function correct(state: State, command: Correction, at: number): State | Refusal {
  const turn = closedTurns(state).find(({ number }) => number === command.turn);
  const showing = turn?.showings[command.showing];
  if (!turn || !showing) return "noSuchWord";

  const named = command.outcome === "guessed" ? guessesBy(state, turn, command.by, showing.ms) : [];
  if (typeof named === "string") return named;
  const { isSimultaneous } = formatOf(state.rules);
  if (command.outcome === "guessed" && named.length === 0 && isSimultaneous) return "cannotGuess";
  const marks = isSimultaneous
    ? remarked(showing, named)
    : { guesses: named.map((guess) => showing.guesses.find(({ side }) => side === guess.side) ?? guess) };
  const isUnknown = command.outcome === "passed" ? showing.isUnknown : undefined;
  const corrected = withShowing(turn, command.showing, { ...marks, outcome: command.outcome, isUnknown });

  if (turn === state.turn) return { ...state, turn: corrected };
  const next = { ...state, past: state.past.map((it) => (it === turn ? corrected : it)) };
  // The correction may have taken the last word out of the hat, in which case the next turn is dealt again.
  const isWaiting = next.turn?.phase === "ready" || next.turn?.phase === "choose";
  return isWaiting && stocked(next) !== next ? dealTurn(next, at) : next;
}
