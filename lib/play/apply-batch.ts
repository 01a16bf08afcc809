import type { Transaction } from "@/lib/db/client";
import type { Table } from "@/lib/db/generated/client";
import type { Refusal, TableCommand } from "@/lib/game/commands";
import type { State } from "@/lib/game/state";
import { UNDO_DEPTH, advance } from "@/lib/game/timeline";
import type { Answer, Envelope } from "./protocol";
import type { Change } from "./save-table";
import type { StoredState } from "./stored-state";
import { readTimeline } from "./tables";

/** How far a sender is trusted. */
export interface Trust {
  /** How far back it may date a command. */
  backdateMs: number;
  veto?: (state: State, command: TableCommand) => Refusal | undefined;
}

export const FULL_TRUST: Trust = { backdateMs: Infinity };

/** Works out what new commands do to a table, in order. Nothing is written yet. */
export async function applyBatch(
  tx: Transaction,
  table: Pick<Table, "id" | "gameId" | "hostId" | "version"> & StoredState,
  envelopes: Envelope[],
  { backdateMs, veto }: Trust,
): Promise<Change> {
  const has = (type: string): boolean => envelopes.some(({ command }) => command.type === type);
  // All or none: with only some, an undo could leave a gap between the snapshots that stay and the new ones.
  const before = await readTimeline(tx, table, has("undo") ? UNDO_DEPTH : 0);
  const playerCount = has("join") ? await tx.participant.count({ where: { gameId: table.gameId } }) : 0;
  const now = Date.now();

  let after = before;
  const log = new Map<string, Answer & Envelope>();
  for (const { id, command, at: stamped } of envelopes) {
    if (log.has(id)) continue;
    const at = Math.max(after.state.at, now - backdateMs, Math.min(stamped, now));
    const isStranger = command.type === "join" && command.player >= playerCount;
    const next = isStranger ? "notPlaying" : (veto?.(after.state, command) ?? advance(after, command, at));
    if (typeof next !== "string") after = next;
    log.set(id, { id, command, at, version: after.version, refusal: typeof next === "string" ? next : null });
  }
  return { table, before, after, log: [...log.values()] };
}
