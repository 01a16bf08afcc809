// Partners: who works with whom.
import { shuffled } from "./chance";
import type { NextTurn } from "./formats/format";
import { partnerRules } from "./rules";
import type { Pair, State } from "./state";

/** How many pairings are drawn, to choose the one that repeats the fewest earlier partners. */
const DRAWS = 30;

function membersOf({ explainers, guessers }: Pair): number[] {
  return [...explainers, ...guessers];
}

function pairOf(members: number[]): Pair {
  return { explainers: members.slice(0, 1), guessers: members.slice(1) };
}

/** Groups players in the order given. With an odd number, the last group is a trio. */
function inTwos(players: number[]): number[][] {
  const count = Math.max(1, Math.floor(players.length / 2));
  return Array.from({ length: count }, (_, index) =>
    players.slice(2 * index, index === count - 1 ? undefined : 2 * index + 2),
  );
}

function drawGroups({ rules, seed, levels = [] }: State, players: number[], purpose: string): number[][] {
  const { pairing } = partnerRules(rules);
  const mixed = shuffled(players, seed, purpose, 0);
  if (pairing === "random" || pairing === "neighbour") return inTwos(mixed);
  const byLevel = mixed.sort((a, b) => (levels[a] ?? 1) - (levels[b] ?? 1));
  if (pairing === "matched") return inTwos(byLevel);
  return inTwos(
    byLevel.flatMap((_, index) => byLevel.at(index % 2 === 0 ? index / 2 : -(index + 1) / 2) ?? []),
  );
}

/** The pairs and their roles are shuffled, so that the screen tells no one's support level. */
function newPairs({ state, side, circle }: NextTurn, players: number[]): Pair[] {
  const keysOf = (group: number[]): string[] =>
    group.flatMap((a) => group.flatMap((b) => (a < b ? `${a} ${b}` : [])));
  const earlier = state.past.flatMap(({ lineups }) => lineups.flatMap(({ pairs = [] }) => pairs));
  const met = new Set(earlier.map(membersOf).flatMap(keysOf));
  const purpose = `pairs:${side}:${circle}`;
  const [best] = Array.from({ length: DRAWS }, (_, draw) => drawGroups(state, players, `${purpose}:${draw}`))
    .map((groups) => ({ groups, repeats: groups.flatMap(keysOf).filter((key) => met.has(key)).length }))
    .sort((a, b) => a.repeats - b.repeats);
  return shuffled(best?.groups ?? [], state.seed, purpose, 0).map((group, index) =>
    pairOf(shuffled(group, state.seed, purpose, index + 1)),
  );
}

/** Fits pairs to the players who are there, and moves as few of them as it can. */
function mended(pairs: Pair[], players: number[]): Pair[] {
  const here = (role: number[]): number[] => role.filter((player) => players.includes(player));
  const whole = pairs
    .map((pair) => ({ explainers: here(pair.explainers), guessers: here(pair.guessers) }))
    .filter(({ explainers, guessers }) => explainers.length > 0 && guessers.length > 0);
  const loose = players.filter((player) => !whole.some((pair) => membersOf(pair).includes(player)));
  if (loose.length === 0) return whole;
  const trio = whole.find((pair) => membersOf(pair).length > 2);
  // An odd one out takes a partner from a trio if there is one, and otherwise makes a trio.
  const opened =
    loose.length % 2 === 0 ? undefined : (trio ?? (loose.length === 1 ? whole.at(-1) : undefined));
  const regrouped = inTwos([...(opened ? membersOf(opened) : []), ...loose]).map(pairOf);
  return [...whole.filter((pair) => pair !== opened), ...regrouped];
}

/** A team's pairs for its next board. Partners swap roles after each board, and may change after each circle. */
export function pairsFor(next: NextTurn): Pair[] {
  const { state, side, circle } = next;
  const players = next.presentIn(side);
  const last = state.turn ?? state.past.at(-1);
  const pairs = last?.lineups.find((lineup) => lineup.side === side)?.pairs;
  if (!pairs || (last?.circle !== circle && partnerRules(state.rules).changesPartners))
    return newPairs(next, players);
  const swapped = pairs.map(({ explainers, guessers }) => ({ explainers: guessers, guessers: explainers }));
  return mended(state.turn ? pairs : swapped, players);
}
