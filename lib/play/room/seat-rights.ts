import type { TableCommand } from "@/lib/game/commands";
import type { Format } from "@/lib/game/rules";
import type { Lineup } from "@/lib/game/state";

// The server enforces these, and a device shows its buttons by them. `player` is null on a table's shared device.

const EXPLAINERS_MOVES: TableCommand["type"][] = [
  ...(["turnCard", "roll", "drawCondition", "start", "pause", "resume", "endTurn", "next"] as const),
  ...(["guess", "pass", "foul", "giveUp", "correct"] as const),
];

/** Whether this device shows the word in this turn. */
export function holdsHat(player: number | null, lineups: Lineup[]): boolean {
  return player === null || lineups.some((it) => it.explainers.includes(player) || it.reader === player);
}

export interface Situation {
  format: Format;
  turn: { number: number; lineups: Lineup[] };
  player: number | null;
  /** One of several tables, which has no teacher to move it on. */
  isAtTables: boolean;
}

export function mayCommand({ format, turn, player, isAtTables }: Situation, command: TableCommand): boolean {
  const { type } = command;
  if (type === "timeUp" || (type === "next" && isAtTables)) return true;
  if (!holdsHat(player, turn.lineups) || !EXPLAINERS_MOVES.includes(type)) return false;
  if (command.type === "correct" && command.turn !== turn.number) return false;
  if (player === null) return true;
  // A whole team explains in these two, so the pace stays with the teacher.
  if (format === "hotSeat") return type === "guess" || type === "pass" || type === "foul";
  if (format !== "race") return true;
  const own = turn.lineups.find(({ explainers }) => explainers.includes(player));
  return command.type === "guess" && command.by?.length === 1 && command.by[0] === own?.side;
}
