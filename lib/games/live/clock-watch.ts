import { randomUUID } from "node:crypto";
import { CLOCK_STEP_MS } from "@/lib/engine/clock";
import { isAhead, stepClock } from "@/lib/engine/clock-steps";
import { logError } from "@/lib/log";
import { FULL_TRUST, applyBatch } from "../store/apply-batch";
import { saveTable } from "../store/save-table";
import { changeTable } from "../store/tables";
import { watchedGame } from "./watcher";

const CHECK_MS = 200;

async function stepTable(tableId: string, from: number): Promise<void> {
  await changeTable(tableId, async (tx, table) => {
    if (table.hostId !== null) return;
    const envelope = { id: randomUUID(), at: Date.now(), command: { type: "stepClock", from } as const };
    const change = await applyBatch(tx, table, [envelope], FULL_TRUST);
    if (change.after !== change.before) await saveTable(tx, change);
  });
}

/** `expected` is what the clock would read if no one had set it since the last check. */
async function stepTables(gameId: string, expected: number, now: number): Promise<void> {
  const hasJumped = Math.abs(now - expected) > CLOCK_STEP_MS;
  // A table with a host is skipped, since only the host may change it.
  for (const { id, state } of watchedGame(gameId)?.tables.filter(({ hostId }) => hostId === null) ?? []) {
    // A table can also be ahead because the clock was set while no one watched.
    if (!hasJumped && !isAhead(state.at, now)) continue;
    const from = hasJumped ? expected : state.at;
    if (typeof stepClock(state, from, now) !== "string") await stepTable(id, from);
  }
}

/** Notices that the clock was set by comparing it with `performance.now()`. Returns a function that stops checking. */
function startChecking(gameId: string): () => void {
  let origin = Date.now() - performance.now();
  let isBusy = false;
  const timer = setInterval(() => {
    if (isBusy) return;
    const [now, ticks] = [Date.now(), performance.now()];
    const expected = Math.round(origin + ticks);
    origin = now - ticks;
    isBusy = true;
    void stepTables(gameId, expected, now)
      .catch((error: unknown) => logError("A game could not follow a change of the clock", error))
      .finally(() => (isBusy = false));
  }, CHECK_MS).unref();
  return () => clearInterval(timer);
}

const watches = new Map<string, { streams: number; stop: () => void }>();

/**
 * Keeps a game's turns right when the server's clock is set, for as long as the game has a stream here. Without a
 * stream a serverless instance may be frozen, which would look like a jump. Returns the function that ends it.
 */
export function watchClock(gameId: string): () => void {
  const watch = watches.get(gameId) ?? { streams: 0, stop: startChecking(gameId) };
  watches.set(gameId, watch);
  watch.streams++;
  return () => {
    if (--watch.streams > 0) return;
    watch.stop();
    watches.delete(gameId);
  };
}
