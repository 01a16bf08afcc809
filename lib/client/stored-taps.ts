import { MINUTE } from "@/lib/engine/clock";
import type { TableCommand } from "@/lib/engine/commands";
import type { Envelope } from "@/lib/engine/protocol/batches";
import { namesAfter, readStored, writeStored } from "./storage";

const PREFIX = "hat-taps:";
/** An older tap that would start a clock is dropped, because the class has moved on and would not expect it. */
const FRESH_MS = 10 * MINUTE;
const STARTS_CLOCK: TableCommand["type"][] = ["start", "resume", "next"];

/** What an outbox leaves in the browser, so that a reload or a closed tab loses no tap. */
interface StoredTaps {
  format: 1;
  /** When the taps were saved, by the device's clock. */
  savedAt: number;
  pending: Envelope[];
}

/** `path` is the table's address in the API, which differs between a referee and a seat. */
export function loadTaps(path: string): Envelope[] {
  const stored = readStored<StoredTaps>(PREFIX + path);
  if (!stored) return [];
  const isFresh = Date.now() - stored.savedAt < FRESH_MS;
  return stored.pending.filter(({ command }) => isFresh || !STARTS_CLOCK.includes(command.type));
}

function saveTaps(path: string, pending: Envelope[]): void {
  const stored: StoredTaps = { format: 1, savedAt: Date.now(), pending };
  writeStored(PREFIX + path, pending.length > 0 ? stored : null);
}

// Each change reads the list again, because two tabs may be adding to it.

export function keepTap(path: string, tap: Envelope): void {
  saveTaps(path, [...loadTaps(path), tap]);
}

export function forgetTaps(path: string, taps: Envelope[]): void {
  const ids = new Set(taps.map(({ id }) => id));
  saveTaps(
    path,
    loadTaps(path).filter(({ id }) => !ids.has(id)),
  );
}

export function pathsWithTaps(): string[] {
  return namesAfter(PREFIX);
}
