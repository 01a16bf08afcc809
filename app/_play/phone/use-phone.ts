import { useGame } from "@/app/_play/shared/game-context";
import { useTable, type ShownTurn } from "@/app/_play/shared/table-context";
import type { TableCommand } from "@/lib/engine/commands";
import { mayCommand, startsClock } from "@/lib/engine/rights";

export type PhoneRole = "explainer" | "reader" | "guesser" | "listener" | "shared" | "referee";

export interface Phone {
  role: PhoneRole;
  /** The side that this device's student is on. */
  side: number | undefined;
  may: (command: TableCommand) => boolean;
}

/** Works out this device's role in the turn, and which commands it may send. */
export function usePhone(turn: ShownTurn, isStalled = false): Phone {
  const { view } = useTable();
  const { seat, game } = useGame().frame ?? {};
  if (seat?.kind === "remote")
    return { role: "referee", side: undefined, may: (command) => !(game?.isPaused && startsClock(command)) };
  const player = seat?.player ?? null;
  const situation = { format: view.format, turn, player, isStalled, isAtTables: (game?.tableCount ?? 0) > 1 };
  const may = (command: TableCommand): boolean => mayCommand(situation, command);
  if (player === null) return { role: "shared", side: undefined, may };
  const has = (part: "explainers" | "guessers"): boolean =>
    turn.lineups.some((it) => it[part].includes(player));
  const isReader = turn.lineups.some(({ reader }) => reader === player);
  return {
    role: has("explainers") ? "explainer" : isReader ? "reader" : has("guessers") ? "guesser" : "listener",
    side: view.sides.findIndex(({ players }) => players.includes(player)),
    may,
  };
}
