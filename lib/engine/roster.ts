import type { Refusal } from "./commands";
import { formatOf } from "./format-of";
import {
  activeSides,
  hasEnoughSides,
  isPresent,
  least,
  presentIn,
  seatingOf,
  sideOf,
  smallestSide,
} from "./sides";
import { isLive, withTurn, type Live, type State } from "./state";
import { dealTurn, featuredIn, hasStandIn, lineupsFor, turnsHad } from "./turn-order";

function isWaiting({ turn }: Live): boolean {
  return turn.phase === "ready" || turn.phase === "choose";
}

function seatedPlayers(state: Live): (number | undefined)[] {
  return state.turn.lineups.map((lineup) => featuredIn(state, lineup));
}

/**
 * Chooses the players of the next turn again after someone joins or leaves. A turn that has started is left alone.
 */
function reseated(state: State, at: number): State {
  if (!isLive(state) || !isWaiting(state)) return state;
  const { side } = state.turn.lineups[0];
  if (!activeSides(state).includes(side)) return dealTurn(state, at);
  return withTurn(state, { lineups: lineupsFor(state, side, state.turn.circle, seatedPlayers(state)) });
}

/** Moves a player to a side. Passing the number of sides as `side` makes a new one. */
function moved(state: State, player: number, side: number): State {
  const sides = state.sides.map((players) => players.filter((it) => it !== player));
  sides[side] = [...(sides[side] ?? []), player];
  return { ...state, sides };
}

/** Finds a lone player a partner from a side that can spare one, or else a place on the smallest side. */
function partnered(state: State, side: number): State {
  const [lone, ...others] = presentIn(state, side);
  if (lone === undefined || others.length + 1 >= smallestSide(state.rules)) return state;
  const size = (it: number): number => presentIn(state, it).length;
  const largest = least(activeSides(state), (it) => -size(it));
  const smallest = least(activeSides(state), size);
  if (largest === undefined || smallest === undefined) return state;
  const spare = size(largest) > 2 ? presentIn(state, largest).at(-1) : undefined;
  return spare === undefined ? moved(state, lone, smallest) : moved(state, spare, side);
}

/**
 * Counts the turns that a late arrival missed as skipped. Otherwise they would be picked for every turn until they
 * had had as many as their teammates.
 */
function caughtUpWithSide(state: State, player: number): State {
  const others = presentIn(state, sideOf(state, player) ?? 0).filter((it) => it !== player);
  if (others.length === 0) return state;
  const missed = Math.min(...others.map((other) => turnsHad(state, other))) - turnsHad(state, player);
  return { ...state, skipped: [...state.skipped, ...Array<number>(Math.max(0, missed)).fill(player)] };
}

export function join(state: State, player: number, at: number): State | Refusal {
  if (isPresent(state, player)) return "alreadyPlaying";
  const back = { ...state, away: state.away.filter((it) => it !== player) };
  const own = sideOf(state, player);
  const size = (side: number): number => presentIn(state, side).length;
  const hasTrio = activeSides(state).some((side) => size(side) > 2);
  const smallest = least(activeSides(state), size) ?? 0;
  const side = {
    individuals: own ?? state.sides.length,
    teams: own ?? smallest,
    // If there is a trio, one of its players leaves it to partner the newcomer. If not, the newcomer makes a trio.
    pairs: hasTrio ? (own !== undefined && size(own) === 0 ? own : state.sides.length) : smallest,
  }[seatingOf(state.rules)];
  return reseated(
    caughtUpWithSide(partnered(side === own ? back : moved(back, player, side), side), player),
    at,
  );
}

export function leave(state: State, player: number, at: number): State | Refusal {
  const side = sideOf(state, player);
  if (side === undefined || !isPresent(state, player)) return "notPlaying";
  const next = partnered({ ...state, away: [...state.away, player] }, side);
  return hasEnoughSides(next) ? reseated(next, at) : "tooFewPlayers";
}

/** Skips a player's turn. A teammate takes their place, and if there is none, their side loses the turn. */
export function skip(state: Live, player: number, at: number): State | Refusal {
  if (formatOf(state.rules).hasBoard) return "notInFormat";
  if (!isWaiting(state)) return "notNow";
  const { turn } = state;
  const lineup = turn.lineups.find((it) => featuredIn(state, it) === player);
  if (!lineup) return "notPlaying";
  if (!hasStandIn(state, lineup.side)) {
    const next = activeSides(state).find((side) => side !== lineup.side);
    const [other] = next === undefined ? [] : presentIn(state, next);
    if (turn.isWarmUp && other !== undefined) return swap(state, other);
    return dealTurn({ ...state, past: [...state.past, { ...turn, phase: "review" }] }, at);
  }
  // The stand-in is chosen as if this player were away, so that the same player cannot be chosen again.
  const without = { ...state, away: [...state.away, player] };
  const standIn = featuredIn(state, lineupsFor(without, lineup.side, turn.circle)[0]);
  return swap({ ...state, skipped: [...state.skipped, player] }, standIn ?? player);
}

/** Gives the featured role to this player. Outside Race, the turn becomes their side's. */
export function swap(state: Live, player: number, asGuesser = false): Live | Refusal {
  if (formatOf(state.rules).hasBoard) return "notInFormat";
  if (!isWaiting(state)) return "notNow";
  const side = sideOf(state, player);
  if (side === undefined || !isPresent(state, player)) return "notPlaying";
  const [current] = state.turn.lineups;
  if (asGuesser) {
    if (formatOf(state.rules).audience !== "scheduledPartner") return "notInFormat";
    if (side === current.side) return "cannotGuess";
    const reader = current.reader === player ? current.guessers[0] : current.reader;
    return withTurn(state, { lineups: [{ ...current, guessers: [player], reader }] });
  }
  const leading = formatOf(state.rules).isSimultaneous ? current.side : side;
  const taken = withTurn(state, { isGivenToApp: undefined });
  return withTurn(taken, {
    lineups: lineupsFor(taken, leading, state.turn.circle, [player, ...seatedPlayers(state)]),
  });
}

/** The player whose turn it was guesses with the others. */
export function giveToApp(state: Live): Live | Refusal {
  if (!formatOf(state.rules).hasPrivateAnswers) return "notInFormat";
  if (!isWaiting(state)) return "notNow";
  const given = withTurn(state, { isGivenToApp: true });
  return withTurn(given, { lineups: lineupsFor(given, state.turn.lineups[0].side, state.turn.circle) });
}
