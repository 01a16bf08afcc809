import { SECOND, deadline, elapsed, hasBegun, running, stopped } from "./clock";
import type { Refusal } from "./commands";
import { countedOutcome } from "./counts";
import { refillsHat } from "./ending";
import { formatOf, isCounted, lastAnswerMs } from "./format-of";
import { fittedToHat } from "./gambles";
import { refilled, upcoming } from "./hat";
import {
  isAppExplaining,
  withOpenShowings,
  withShowing,
  withTurn,
  type Clock,
  type Live,
  type MarkedOutcome,
  type Showing,
  type State,
  type Task,
  type Turn,
} from "./state";
import { withSupportNoted } from "./support";

const EXTRA_TIME = 1.5;
/** Fifteen explainers cannot each ask for a hint, so a board's words come with their telling sentences. */
const BOARD_HINTS = 3;

/** Records how the word in play ended. In Race it counts as guessed if any team got it before that. */
export function settle(state: Live, outcome: MarkedOutcome, at: number, more: Partial<Showing> = {}): Live {
  const { showings, clock } = state.turn;
  const showing = showings.at(-1);
  if (!showing) return state;
  const toMs =
    outcome === "guessed" ? elapsed(clock, at) : Math.min(elapsed(clock, at), clock.limitMs ?? Infinity);
  if (isCounted(state.rules)) {
    // The words of a board share its time, so that their times add up to how long the explainers spoke.
    const open = showings.filter((it) => it.outcome === null).length;
    return withOpenShowings(state, (it) => ({
      outcome: outcome === "timedOut" ? countedOutcome(it) : outcome,
      ms: Math.round(Math.max(0, toMs - it.fromMs) / open),
      ...more,
    }));
  }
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

/** Returns undefined if the hat has no word left for this turn. */
function withNextWord(state: Live, at: number): Live | undefined {
  const { showings, clock } = state.turn;
  // If the guessers were facing the screen to watch a drawing, the next word stays hidden until they turn away.
  const cover = showings.at(-1)?.cover && ("waiting" as const);
  for (const stock of refillsHat(state.rules) ? [state, refilled(state)] : [state]) {
    const [slip] = upcoming(stock);
    if (slip === undefined) continue;
    const drawn = { slip, filling: stock.filling, drawnAt: at, fromMs: elapsed(clock, at), cover };
    const showing = { ...drawn, support: state.support, ms: 0, outcome: null, guesses: [] };
    return withTurn(stock, { showings: [...showings, showing] });
  }
  return undefined;
}

/** Draws the next word, or closes the turn if its task, its time or the hat has run out. */
export function drawWord(state: Live, at: number): Live {
  const { task, showings } = state.turn;
  // Where one player leads with a set number of words, a passed word is replaced by another.
  const replacesPassed = formatOf(state.rules).audience === "otherSides";
  const done = showings.filter(({ outcome }) => outcome !== "passed" || !replacesPassed).length;
  if (done >= (task.words ?? Infinity) || isLastAnswer(state, at)) return closeTurn(state, at);
  return withNextWord(state, at) ?? closeTurn(state, at);
}

function drawBoard(state: Live, at: number): Live {
  const { task, showings } = state.turn;
  const fuller = showings.length < (task.words ?? 1) ? withNextWord(state, at) : undefined;
  if (fuller) return drawBoard(fuller, at);
  if (showings.length === 0) return closeTurn(state, at);
  return withOpenShowings(state, () => ({ hints: task.mode === "explain" ? BOARD_HINTS : undefined }));
}

/**
 * Lengthens the turn if its only explainer or only guesser needs more time. This is done as the turn starts, so
 * that no screen shows beforehand who gets it. Where all answer privately, every word is lengthened for the same reason.
 */
function withExtraTime({ rules, turn: { clock, lineups }, unhurried = [] }: Live): Clock {
  const roles = lineups.flatMap((it) => [it.explainers, it.guessers]);
  const timed = formatOf(rules).hasPrivateAnswers ? roles : roles.filter(({ length }) => length === 1);
  if (clock.limitMs === null || !timed.flat().some((player) => unhurried.includes(player))) return clock;
  return { ...clock, limitMs: Math.ceil((clock.limitMs * EXTRA_TIME) / SECOND) * SECOND };
}

/** The app can only explain, whatever the game's mode. */
export function taskOf(turn: Turn): Task {
  return isAppExplaining(turn) ? { ...turn.task, mode: "explain" } : turn.task;
}

export function start(state: Live, at: number): Live | Refusal {
  if (state.turn.phase !== (formatOf(state.rules).hasTaskCards ? "choose" : "ready")) return "notNow";
  // A correction may have changed the hat since the card was turned.
  const fitted = fittedToHat(state);
  const task = taskOf(fitted.turn);
  const playing = withTurn(fitted, { phase: "playing", task, clock: running(withExtraTime(fitted), at) });
  return formatOf(state.rules).hasBoard ? drawBoard(playing, at) : drawWord(playing, at);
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
  if (last?.outcome !== "timedOut" || last.isRevealed) return "notNow";
  const reopened = withShowing(state.turn, showings.length - 1, { outcome: null });
  return withTurn(state, {
    ...reopened,
    isStealOver: undefined,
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
