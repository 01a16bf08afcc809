import type { TableCommand } from "@/lib/engine/commands";
import { formatOf } from "@/lib/engine/format-of";
import type { Format } from "@/lib/engine/rules";
import type { Lineup, Outcome } from "@/lib/engine/state";

// The server enforces these, and a device shows its buttons by them. `player` is null on a table's shared device.

const EXPLAINERS_MOVES: TableCommand["type"][] = [
  ...(["turnCard", "roll", "drawCondition", "start", "pause", "resume", "endTurn", "next"] as const),
  ...(["guess", "pass", "foul", "giveUp", "correct"] as const),
];

/** While every table is paused, not even a referee may send these, because the students' devices hide the word. */
export function startsClock({ type }: TableCommand): boolean {
  return type === "start" || type === "resume";
}

/** Whether this device shows the word in this turn. */
export function holdsHat(player: number | null, lineups: Lineup[]): boolean {
  return player === null || lineups.some((it) => it.explainers.includes(player) || it.reader === player);
}

export interface Situation {
  format: Format;
  turn: { number: number; lineups: Lineup[]; showings: { outcome: Outcome | null }[] };
  player: number | null;
  /** One of several tables, which has no teacher to move it on. */
  isAtTables: boolean;
  /** Nothing has happened for `STALLED_MS`: the explainer may be away, or have no device. */
  isStalled: boolean;
}

export const STALLED_MS = 30_000;
/** A foul, once called, is the teacher's to take back. */
const AMENDABLE: unknown[] = ["guessed", "timedOut", "passed", "givenUp"] satisfies Outcome[];

export function mayCommand(
  { format, turn, player, isAtTables, isStalled }: Situation,
  command: TableCommand,
): boolean {
  const { type } = command;
  if (type === "timeUp" || (type === "next" && isAtTables)) return true;
  if (type === "skip") return isAtTables && isStalled;
  if (!holdsHat(player, turn.lineups) || !EXPLAINERS_MOVES.includes(type)) return false;
  if (command.type === "correct") {
    const outcomes = [turn.showings[command.showing]?.outcome, command.outcome];
    if (command.turn !== turn.number || !outcomes.every((it) => AMENDABLE.includes(it))) return false;
  }
  if (player === null) return true;
  const { featured, isSimultaneous } = formatOf({ format });
  if (featured === "explainers") return true;
  // A whole team explains here, so its players only mark words, and the teacher sets the pace.
  if (!isSimultaneous) return type === "guess" || type === "pass" || type === "foul";
  const own = turn.lineups.find(({ explainers }) => explainers.includes(player));
  return command.type === "guess" && command.by?.length === 1 && command.by[0] === own?.side;
}
