// Adds up a game turn by turn, with its twists, streaks and final round.
import type { PointLine } from "./formats/format";
import { pointLines } from "./points";
import { allTurns, type State, type Turn } from "./state";
import { streakAfter } from "./streaks";
import type { Twist } from "./twist-cards";
import { hasTwists, twistTurns } from "./twists";

/** A steal takes one point in this many of the rival's lead. */
const LEAD_PER_STOLEN_POINT = 3;

export interface TwistResult {
  /** What a steal or a swap moved from the rival to the side. */
  points: number;
  /** The rival's shield stopped it, and is used up. */
  isBlocked: boolean;
}

/** The lists of numbers are by side. */
export interface ScoreSheet {
  totals: number[];
  /** By turn: its points, with those that twists add. */
  lines: PointLine[][];
  /** By turn: the totals after it. */
  history: number[][];
  /** By the turn that the twist came before. */
  results: Map<number, TwistResult>;
  streaks: number[];
  shielded: Set<number>;
  /** How many more of its turns count double. The current turn is among them until it is past. */
  doubles: number[];
}

function add({ totals }: ScoreSheet, lines: { side: number; points: number }[]): void {
  for (const { side, points } of lines) totals[side] = (totals[side] ?? 0) + points;
}

function playTwist(sheet: ScoreSheet, twist: Twist, { rules }: State): TwistResult {
  if (twist.kind === "double") sheet.doubles[twist.side] = twistTurns(rules);
  if (twist.kind === "shield") sheet.shielded.add(twist.side);
  if (!("rival" in twist)) return { points: 0, isBlocked: false };
  const { kind, side, rival } = twist;
  if (sheet.shielded.delete(rival)) return { points: 0, isBlocked: true };
  // A correction may have taken the rival's lead away.
  const lead = Math.max(0, (sheet.totals[rival] ?? 0) - (sheet.totals[side] ?? 0));
  const points = kind === "swap" ? lead : Math.ceil(lead / LEAD_PER_STOLEN_POINT);
  add(sheet, [
    { side, points },
    { side: rival, points: -points },
  ]);
  return { points, isBlocked: false };
}

/** Only a gain is doubled, so that a twist never makes a bad turn worse. */
function bonusLines(sheet: ScoreSheet, turn: Turn, lines: readonly PointLine[], state: State): PointLine[] {
  const isFinal = turn.number >= (state.finalFrom ?? Infinity);
  const bonuses = state.sides.flatMap((_, side): PointLine[] => {
    const own = lines.filter((it) => it.side === side);
    const gain = Math.max(
      0,
      own.reduce((sum, { points }) => sum + points, 0),
    );
    const final: PointLine = { side, reason: "final", points: isFinal ? gain : 0 };
    if (!turn.lineups.some((it) => it.side === side)) return [final];
    const doubles = sheet.doubles[side] ?? 0;
    if (doubles > 0 && turn !== state.turn) sheet.doubles[side] = doubles - 1;
    const streak = streakAfter(state.rules, turn, side, sheet.streaks[side] ?? 0);
    sheet.streaks[side] = streak.length;
    return [
      { side, reason: "double", points: doubles > 0 ? gain + final.points : 0 },
      final,
      { side, reason: "streak", points: streak.points },
    ];
  });
  return bonuses.filter(({ points }) => points !== 0);
}

function addUp(state: State): ScoreSheet {
  const zeros = (): number[] => state.sides.map(() => 0);
  const sheet: ScoreSheet = {
    totals: zeros(),
    lines: [],
    history: [],
    results: new Map(),
    streaks: zeros(),
    shielded: new Set(),
    doubles: zeros(),
  };
  const twists = new Map(state.twists?.map((twist) => [twist.turn, twist]));
  let adjusted = 0;
  const playTwistBefore = (number: number): void => {
    const twist = twists.get(number);
    if (!twist) return;
    add(sheet, state.adjustments.slice(adjusted, twist.adjusted));
    adjusted = twist.adjusted;
    sheet.results.set(number, playTwist(sheet, twist, state));
  };
  const turns = allTurns(state);
  for (const turn of turns) {
    playTwistBefore(turn.number);
    const plain = pointLines(turn, state.rules);
    const bonuses = hasTwists(state) && !turn.isWarmUp ? bonusLines(sheet, turn, plain, state) : [];
    add(sheet, [...plain, ...bonuses]);
    sheet.lines.push([...plain, ...bonuses]);
    sheet.history.push([...sheet.totals]);
  }
  // The room has seen a twist even if the game was ended before the turn that it led to.
  playTwistBefore(turns.length);
  add(sheet, state.adjustments.slice(adjusted));
  return sheet;
}

// A state never changes, and one view asks for its sheet several times.
const ledgers = new WeakMap<State, ScoreSheet>();

export function scoreSheetOf(state: State): ScoreSheet {
  const sheet = ledgers.get(state) ?? addUp(state);
  ledgers.set(state, sheet);
  return sheet;
}
