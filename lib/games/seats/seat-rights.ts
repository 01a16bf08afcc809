import type { TableCommand } from "@/lib/engine/commands";
import { formatOf } from "@/lib/engine/format-of";
import type { Format } from "@/lib/engine/rules";
import type { Lineup, Outcome } from "@/lib/engine/state";

// These rules say what a seat may do. The server enforces them, and a phone uses them to choose its buttons. `player`
// is null on a table's shared device.

const EXPLAINERS_MOVES: TableCommand["type"][] = [
  ...(["turnCard", "roll", "drawCondition", "start", "pause", "resume", "endTurn", "next"] as const),
  ...(["guess", "pass", "foul", "giveUp", "hint", "correct"] as const),
];

/** No one may start a clock while all tables are paused, not even a referee, because the devices then hide the word. */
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
  /** Whether this is one of several tables, where students must move the game on without the teacher. */
  isAtTables: boolean;
  /** Nothing has happened for `STALLED_MS`: the explainer may be away, or have no device. */
  isStalled: boolean;
}

export const STALLED_MS = 30_000;
/** Students may correct these outcomes. Only the teacher can take back a foul. */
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
  if (featured === "explainers" || type === "hint") return true;
  // In Hot seat and Race a whole team explains, so only the teacher starts and ends turns.
  if (!isSimultaneous) return type === "guess" || type === "pass" || type === "foul";
  const own = turn.lineups.find(({ explainers }) => explainers.includes(player));
  return command.type === "guess" && command.by?.length === 1 && command.by[0] === own?.side;
}
