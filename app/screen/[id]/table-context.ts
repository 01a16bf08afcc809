import type { TFunction } from "i18next";
import { createContext, use } from "react";
import type { TableCommand } from "@/lib/game/commands";
import type { TurnView } from "@/lib/game/view-types";
import type { Sketchbook } from "@/lib/play/browser/sketchbook";
import type { TableSession, TableStatus } from "@/lib/play/browser/table-session";
import type { Listing, ShownView, ShownWord } from "@/lib/play/cast";
import type { ScreenInfo } from "@/lib/play/screen-info";

export type ShownTurn = TurnView<ShownWord, Listing>;

export interface Table extends TableStatus {
  view: ShownView;
  info: ScreenInfo;
  session: TableSession;
  sketchbook: Sketchbook;
  isHost: boolean;
  /** Shows the reason if the command is refused. */
  send: (command: TableCommand) => void;
  /** Text in the language being learned. */
  learned: TFunction<"rules">;
}

export const TableContext = createContext<Table | null>(null);

export function useTable(): Table {
  const table = use(TableContext);
  if (!table) throw new Error("useTable needs a Projector around it");
  return table;
}
