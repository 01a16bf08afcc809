import type { ShownView } from "@/lib/engine/protocol/game-text";
import type { Failure } from "./table-api";

/** What the projector shows of its table. */
export interface TableStatus {
  /** A `referee` sends commands to a table that the server runs. A `follower` watches another screen's. */
  role: "opening" | "host" | "referee" | "follower";
  view: ShownView | null;
  names: string[];
  version: number;
  canUndo: boolean;
  failure: Failure | null;
  unsent: number;
  /** How many moves made here were lost because another screen took the table over. */
  superseded: number;
}

export const OPENING: TableStatus = {
  role: "opening",
  view: null,
  names: [],
  version: 0,
  canUndo: false,
  failure: null,
  unsent: 0,
  superseded: 0,
};
