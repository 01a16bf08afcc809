import type { Transaction } from "@/lib/db/client";
import type { Table } from "@/lib/db/generated/client";
import { DAY_MS } from "@/lib/durations";
import { MINUTE } from "@/lib/engine/clock";
import { isAhead } from "@/lib/engine/clock-steps";
import type { Refusal, TableCommand } from "@/lib/engine/commands";
import { closeOverdue } from "@/lib/engine/playing";
import type { CommandAnswer, Batch, Envelope } from "@/lib/engine/protocol/batches";
import type { Actor } from "@/lib/engine/rights";
import type { State } from "@/lib/engine/state";
import { UNDO_DEPTH, advance } from "@/lib/engine/timeline";
import { withAnswers } from "./collect-answers";
import type { TableChange } from "./save-table";
import type { StoredState } from "./stored-state";
import { readTimeline } from "./tables";

/** How far a sender is trusted. */
export interface Trust extends Pick<Batch, "keepsTimes" | "isDelayed"> {
  /** How far back the sender may date a command. */
  backdateMs: number;
  /** The engine says what this sender may do. Unset means a referee. */
  actor?: Actor;
  veto?: (state: State, command: TableCommand) => Refusal | undefined;
}

export const FULL_TRUST: Trust = { backdateMs: Infinity };

/** A stamp further than this from the server's time is taken for bad data, and not for a clock that was changed. */
const FURTHEST_MS = 366 * DAY_MS;

/**
 * Keeps a command's time between the last command's and now. The first bound is dropped if the server's clock has been
 * set back to before the last command.
 */
function timeOf(stamped: number, state: State, now: number, { backdateMs, keepsTimes }: Trust): number {
  if (keepsTimes && Math.abs(stamped - now) < FURTHEST_MS) return stamped;
  const earliest = isAhead(state.at, now) ? now - FURTHEST_MS : state.at;
  return Math.max(earliest, now - backdateMs, Math.min(stamped, now));
}

/**
 * The state and time for a command. A guess that an outage held up until after the buzzer keeps its stamp. Its turn
 * is closed first, so it can count for the word that was in play but cannot win time for another.
 */
function timed(
  state: State,
  { command, at }: Envelope,
  now: number,
  trust: Trust,
): { state: State; at: number } {
  const closed = trust.isDelayed && command.type === "guess" ? closeOverdue(state, now) : undefined;
  return closed?.turn?.phase === "review"
    ? { state: closed, at: timeOf(at, closed, now, FULL_TRUST) }
    : { state, at: timeOf(at, state, now, trust) };
}

/** A short outage may hold up a tap while the table plays on. Play that went on for longer than this has outdated it. */
const OUTDATED_MS = 5 * MINUTE;

/** A command that names neither a turn nor a version would apply at any time, so a delayed one is judged by its stamp. */
function isOutdated({ command, at }: Envelope, playedAt: number, { isDelayed }: Trust): boolean {
  if (!isDelayed || "turn" in command || command.type === "undo") return false;
  return playedAt - at > OUTDATED_MS;
}

/**
 * Works out what new commands do to a table, in order. Nothing is written yet. In a format with private answers the
 * caller must hold the lock on the table's row.
 */
export async function applyBatch(
  tx: Transaction,
  table: Pick<Table, "id" | "gameId" | "hostId" | "version"> & StoredState,
  envelopes: Envelope[],
  trust: Trust,
): Promise<TableChange> {
  const has = (type: string): boolean => envelopes.some(({ command }) => command.type === type);
  // Snapshots are read all or not at all. With only some, an undo could leave a gap between the old ones and the new.
  const before = await readTimeline(tx, table, has("undo") || has("withdraw") ? UNDO_DEPTH : 0);
  const playerCount = has("join") ? await tx.participant.count({ where: { gameId: table.gameId } }) : 0;
  const now = Date.now();

  let after = before;
  const log = new Map<string, CommandAnswer & Envelope>();
  for (const envelope of envelopes) {
    const { id, command } = envelope;
    if (log.has(id)) continue;
    const { state, at } = timed(await withAnswers(tx, table, after.state), envelope, now, trust);
    const isUnknownPlayer = command.type === "join" && command.player >= playerCount;
    const result = isUnknownPlayer
      ? "notPlaying"
      : (trust.veto?.(state, command) ?? advance({ ...after, state }, command, at, trust.actor));
    const next =
      typeof result !== "string" && isOutdated(envelope, before.state.at, trust) ? "turnOver" : result;
    if (typeof next !== "string") after = next;
    log.set(id, { id, command, at, version: after.version, refusal: typeof next === "string" ? next : null });
  }
  return { table, before, after, log: [...log.values()] };
}
