import { LIMITS } from "@/lib/limits";
import { isCounted } from "./format-of";
import type { Rules } from "./rules";
import { MAX_TEAMS, seatingOf, smallestSide } from "./sides";
import { STATE_FORMAT, type State } from "./state";
import { turnsInCircle } from "./timing";
import { dealTurn } from "./turn-order";

export interface TableSetup {
  seed: string;
  rules: Rules;
  slips: { drawable: boolean; showable: boolean; isFavoured?: boolean }[];
  sides: number[][];
  mascots?: State["mascots"];
  firstSide: number;
  unhurried?: number[];
  levels?: number[];
  pairCounts?: State["pairCounts"];
}

export type SeatingFault = "tooFewSides" | "tooManyTeams" | "sideTooSmall" | "sideTooLarge" | "tooManyTurns";

/** The numbers that the faults' messages name. */
export function seatingLimits(rules: Rules): Record<string, number> {
  return { limit: MAX_TEAMS, size: smallestSide(rules), turns: LIMITS.tableTurns, tables: LIMITS.gameTables };
}

/** Why these sides, given by their sizes, cannot play. */
export function seatingFault(rules: Rules, sizes: number[]): SeatingFault | undefined {
  const seating = seatingOf(rules);
  if (sizes.length < (seating === "pairs" || isCounted(rules) ? 1 : 2)) return "tooFewSides";
  if (seating === "teams" && sizes.length > MAX_TEAMS) return "tooManyTeams";
  if (sizes.some((size) => size < smallestSide(rules))) return "sideTooSmall";
  const largest = { teams: Infinity, pairs: 3, individuals: 1 }[seating];
  if (sizes.some((size) => size > largest)) return "sideTooLarge";
  const circles = rules.ending.kind === "circles" ? rules.ending.circles : 1;
  return circles * turnsInCircle(rules, sizes.length) > LIMITS.tableTurns ? "tooManyTurns" : undefined;
}

export function newTable({ slips, ...setup }: TableSetup, at: number): State {
  const unfit = (trait: "drawable" | "showable"): number[] =>
    slips.flatMap((it, slip) => (it[trait] ? [] : slip));
  const empty: State = {
    ...setup,
    stateFormat: STATE_FORMAT,
    slipCount: slips.length,
    unfit: { draw: unfit("drawable"), show: unfit("showable") },
    favoured: slips.flatMap(({ isFavoured }, slip) => (isFavoured ? slip : [])),
    away: [],
    skipped: [],
    adjustments: [],
    filling: 0,
    isPreviewing: setup.rules.hasPreview,
    past: [],
    turn: null,
    at,
    spentMs: null,
  };
  return dealTurn(empty, at);
}
