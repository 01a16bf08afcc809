import { elapsed, hasBegun } from "./clock";
import type { Mark, Refusal } from "./commands";
import { formatOf, foulEndsTurn, isCounted } from "./format-of";
import { closeOverdue, closeTurn, closesAt, drawWord, isLastAnswer, settle } from "./playing";
import { sideOf } from "./sides";
import {
  isAppExplaining,
  scoringTurns,
  withOpenShowings,
  withShowing,
  withTurn,
  type Guess,
  type Live,
  type Showing,
  type State,
  type Turn,
} from "./state";

/** Who guesses in a turn, by side. */
export function guessingSides(state: State, turn: Turn): Omit<Guess, "ms">[] {
  if (formatOf(state.rules).audience === "ownSide") {
    return turn.lineups.map(({ side, guessers }) => ({ side, players: guessers }));
  }
  const [leader] = turn.lineups;
  return state.sides
    .map((_, side) => ({ side, players: leader.guessers.filter((player) => sideOf(state, player) === side) }))
    .filter(({ side, players }) => (side !== leader.side || isAppExplaining(turn)) && players.length > 0);
}

/** The guesses of the named sides, or of the only side that was guessing. */
export function guessesBy(state: State, turn: Turn, by: number[] | undefined, ms: number): Guess[] | Refusal {
  const sides = guessingSides(state, turn);
  const isNamed = formatOf(state.rules).namesGuessers && (by?.length || sides.length > 1);
  const named = isNamed ? [...new Set(by)].map((side) => sides.find((it) => it.side === side)) : sides;
  return named.every((it) => it !== undefined) ? named.map((it) => ({ ...it, ms })) : "cannotGuess";
}

/** Null means no limit. Race has none, because there a pass is the referee moving every team on. */
export function passesLeft({ rules, turn }: Live): number | null {
  if (rules.passes === null || formatOf(rules).isSimultaneous) return null;
  return Math.max(0, rules.passes - turn.showings.filter(({ outcome }) => outcome === "passed").length);
}

export function wasWarned(state: Live): boolean {
  const [explainer] = state.turn.lineups[0].explainers;
  return [...scoringTurns(state.past), state.turn].some(
    ({ lineups, showings }) => lineups[0].explainers[0] === explainer && showings.some((it) => it.hasWarning),
  );
}

function changeShowing(state: Live, change: Partial<Showing>): Live {
  return { ...state, turn: withShowing(state.turn, state.turn.showings.length - 1, change) };
}

function guess(state: Live, showing: Showing, by: number[] | undefined, at: number): Live | Refusal {
  const added = guessesBy(state, state.turn, by, elapsed(state.turn.clock, at) - showing.fromMs);
  if (typeof added === "string") return added;
  if (added.some(({ side }) => showing.guesses.some((it) => it.side === side))) return "alreadyMarked";
  const guesses = [...showing.guesses, ...added];
  if (formatOf(state.rules).isSimultaneous) {
    if (added.length === 0) return "cannotGuess";
    if (guesses.length < state.turn.lineups.length) return changeShowing(state, { guesses });
  }
  return drawWord(settle(state, "guessed", at, { guesses }), at);
}

export function mark(state: Live, command: Mark, at: number): Live | Refusal {
  const { rules, turn } = state;
  const showing = turn.showings.at(-1);
  if (turn.phase === "review") return "turnOver";
  if (!showing || !hasBegun(turn.clock, at)) return "notStarted";
  if (command.showing !== turn.showings.length - 1) return "wordOver";
  const { isSport, mayGiveUp, hasBoard } = formatOf(rules);
  if (hasBoard ? command.type !== "hint" : isCounted(rules) && command.type === "guess") return "notInFormat";

  switch (command.type) {
    case "guess":
      return guess(state, showing, command.by, at);
    case "pass":
      if (passesLeft(state) === 0) return "noPassesLeft";
      return drawWord(settle(state, "passed", at, command.isUnknown ? { isUnknown: true } : {}), at);
    case "foul": {
      // A foul during the last answer means that the explainer talked on. The word is lost, with no penalty.
      const fouled = settle(state, isLastAnswer(state, at) ? "timedOut" : "fouled", at);
      return foulEndsTurn(rules) ? closeTurn(fouled, at) : drawWord(fouled, at);
    }
    case "giveUp":
      return mayGiveUp
        ? closeTurn(settle(state, isLastAnswer(state, at) ? "timedOut" : "givenUp", at), at)
        : "notInFormat";
    case "signal":
      if (!isSport) return "notInFormat";
      return wasWarned(state)
        ? drawWord(settle(state, "removed", at), at)
        : changeShowing(state, { hasWarning: true });
    case "cover":
      return turn.task.mode === "draw"
        ? changeShowing(state, { cover: showing.cover ? undefined : "drawing" })
        : "notInFormat";
    case "hint": {
      if (turn.task.mode !== "explain") return "notInFormat";
      const hints = (showing.hints ?? 0) + 1;
      return (command.number ?? hints) === hints ? withOpenShowings(state, () => ({ hints })) : "notNow";
    }
  }
}

/**
 * Counts a guess that was made before the deadline but arrived after `timeUp` had closed the turn. It returns
 * undefined for any other command.
 */
export function lateGuess(state: Live, command: Mark, at: number): State | Refusal | undefined {
  const end = closesAt(state);
  if (command.type !== "guess" || state.turn.phase !== "review" || end === null || at >= end)
    return undefined;
  const count = state.turn.showings.length;
  const marked = mark(withTurn(changeShowing(state, { outcome: null }), { phase: "playing" }), command, at);
  if (typeof marked === "string") return marked;
  if (marked.turn.showings.length === count) return closeOverdue(marked, end);
  // The guess drew another word, which is dropped because the turn was over before anyone saw it.
  return withTurn(state, { showings: marked.turn.showings.slice(0, count) });
}
