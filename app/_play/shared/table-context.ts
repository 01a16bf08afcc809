import { createContext, use } from "react";
import type { Sketchbook } from "@/lib/client/sketchbook";
import type { TableCommand } from "@/lib/engine/commands";
import type { Listing, ShownView, ShownWord } from "@/lib/engine/protocol/game-text";
import type { TurnsAndScores } from "@/lib/engine/protocol/turns-and-scores";
import type { TurnView } from "@/lib/engine/view-types";
import { useGameBasics, type GameBasics } from "./game-context";

export type ShownTurn = TurnView<ShownWord, Listing>;

/** One table, as the projector, a student's device or the remote has it. */
export interface Table {
  id: string;
  number: number;
  view: ShownView;
  names: string[];
  version: number;
  /** False on a screen that only follows, and on a device whose turn it is not. */
  mayAct: boolean;
  canUndo: boolean;
  /** Sends a command, and shows the reason if it is refused. */
  send: (command: TableCommand) => void;
  sketchbook: Sketchbook;
  /** Only a host can work these out itself. Any other page asks the server. */
  turnsAndScores?: () => TurnsAndScores | undefined;
  /** The word that this screen will show next. Only a host knows it. */
  wordAhead?: () => ShownWord | undefined;
}

export const TableContext = createContext<Table | null>(null);

export function useTable(): Table & Pick<GameBasics, "info" | "learned"> {
  const table = use(TableContext);
  const { info, learned } = useGameBasics();
  if (!table) throw new Error("useTable needs a table around it");
  return { ...table, info, learned };
}
