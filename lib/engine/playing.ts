import { SECOND, deadline, elapsed, hasBegun, running, stopped } from "./clock";
import type { Refusal } from "./commands";
import { refillsHat } from "./ending";
import { formatOf, lastAnswerMs } from "./format-of";
import { fittedToHat } from "./gambles";
import { refilled, upcoming } from "./hat";
import {
  withShowing,
  withTurn,
  type Clock,
  type Live,
  type Outcome,
  type Showing,
  type State,
} from "./state";
import { withSupportNoted } from "./support";

const EXTRA_TIME = 1.5;

/** Records how the word in play ended. In Race it counts as guessed if any team got it before that. */
export function settle(state: Live, outcome: Outcome, at: number, more: Partial<Showing> = {}): Live {
  const { showings, clock } = state.turn;
  const showing = showings.at(-1);
  if (!showing) return state;
  const toMs =
    outcome === "guessed" ? elapsed(clock, at) : Math.min(elapsed(clock, at), clock.limitMs ?? Infinity);
  const isPartlyGuessed = showing.guesses.length > 0 && outcome !== "guessed";
  const change = {
    outcome: isPartlyGuessed ? "guessed" : outcome,
    endedAs: isPartlyGuessed ? outcome : undefined,
    ms: Math.max(0, toMs - showing.fromMs),
    ...more,
  };
  return { ...state, turn: withShowing(state.turn, showings.length - 1, change) };
}

export function closeTurn(state: Live, at: number): Live {
  return withTurn(state, { phase: "review", clock: stopped(state.turn.clock, at) });
}

export function isLastAnswer({ turn: { clock } }: Live, at: number): boolean {
  return clock.limitMs !== null && elapsed(clock, at) >= clock.limitMs;
}

/** Draws the next word, or closes the turn if its task, its time or the hat has run out. */
export function drawWord(state: Live, at: number): Live {
  const { task, showings, clock } = state.turn;
  // With a task card, a passed word is replaced by another, so it does not count towards the task.
  const done = showings.filter(
    ({ outcome }) => outcome !== "passed" || state.turn.cardWords === undefined,
  ).length;
  if (done >= (task.words ?? Infinity) || isLastAnswer(state, at)) return closeTurn(state, at);

  // If the guessers were facing the screen to watch a drawing, the next word stays hidden until they turn away.
  const cover = showings.at(-1)?.cover && ("waiting" as const);
  for (const stock of refillsHat(state.rules) ? [state, refilled(state)] : [state]) {
    const [slip] = upcoming(stock);
    if (slip === undefined) continue;
    const drawn = { slip, filling: stock.filling, drawnAt: at, fromMs: elapsed(clock, at), cover };
    const showing = { ...drawn, support: state.support, ms: 0, outcome: null, guesses: [] };
    return withTurn(stock, { showings: [...showings, showing] });
  }
  return closeTurn(state, at);
}

/**
 * Lengthens the turn if its only explainer or only guesser needs more time. This is done as the turn starts, so
 * that no screen shows beforehand who gets it.
 */
function withExtraTime({ turn: { clock, lineups }, unhurried = [] }: Live): Clock {
  const alone = lineups.flatMap((it) => [it.explainers, it.guessers]).filter(({ length }) => length === 1);
  if (clock.limitMs === null || !alone.flat().some((player) => unhurried.includes(player))) return clock;
  return { ...clock, limitMs: Math.ceil((clock.limitMs * EXTRA_TIME) / SECOND) * SECOND };
}

export function start(state: Live, at: number): Live | Refusal {
  if (state.turn.phase !== (formatOf(state.rules).hasTaskCards ? "choose" : "ready")) return "notNow";
  // A correction may have changed the hat since the card was turned.
  const fitted = fittedToHat(state);
  return drawWord(withTurn(fitted, { phase: "playing", clock: running(withExtraTime(fitted), at) }), at);
}

export function pause(state: Live, at: number): Live | Refusal {
  const { phase, clock } = state.turn;
  return phase === "playing" && clock.since !== null
    ? withTurn(state, { clock: stopped(clock, at) })
    : "notNow";
}

export function resume(state: Live, at: number): Live | Refusal {
  const { phase, clock } = state.turn;
  return phase === "playing" && clock.since === null
    ? withSupportNoted(withTurn(state, { clock: running(clock, at) }), at)
    : "notNow";
}

/** Adds time to a turn. If its time has already run out, it reopens, paused on the word that was cut off. */
export function addTime(state: Live, seconds: number): Live | Refusal {
  const { phase, clock, showings } = state.turn;
  if (clock.limitMs === null) return "noClock";
  const limitMs = clock.limitMs + seconds * SECOND;
  if (phase === "playing") return withTurn(state, { clock: { ...clock, limitMs } });
  const last = showings.at(-1);
  if (last?.outcome !== "timedOut") return "notNow";
  const reopened = withShowing(state.turn, showings.length - 1, { outcome: null });
  return withTurn(state, {
    ...reopened,
    phase: "playing",
    clock: { limitMs, usedMs: last.fromMs + last.ms, since: null },
  });
}

/** Ends a turn early. During the countdown no one has seen the first word, so it is not recorded. */
export function endTurn(state: Live, at: number): Live | Refusal {
  if (state.turn.phase !== "playing") return "notNow";
  const hasShown = hasBegun(state.turn.clock, at);
  return closeTurn(hasShown ? settle(state, "timedOut", at) : withTurn(state, { showings: [] }), at);
}

/** When the turn's time, and any last answer, runs out. */
export function closesAt({ rules, turn }: Live): number | null {
  const end = deadline(turn.clock);
  return end === null ? null : end + lastAnswerMs(rules);
}

/**
 * Closes a turn whose deadline has passed. Its clock is not stopped, because `lateGuess` needs the deadline to
 * tell whether a guess was made in time.
 */
export function closeOverdue(state: State, at: number): State {
  if (state.turn?.phase !== "playing") return state;
  const live = { ...state, turn: state.turn };
  const end = closesAt(live);
  return end !== null && at >= end ? withTurn(settle(live, "timedOut", end), { phase: "review" }) : state;
}
