import type { Envelope } from "@/lib/engine/protocol/batches";
import { randomId } from "./random-id";
import { namesAfter, readStored, readText, writeStored, writeText } from "./storage";

const PREFIX = "hat-queue:";

/** What a host leaves in the browser, so that a reload or a closed tab loses no command. */
export interface StoredQueue {
  format: 1;
  hostId: string;
  /** The server's version before the first of `pending`. */
  version: number;
  pending: Envelope[];
  /** Set when the page let go of the table: the device's time, and whether that paused a running turn. */
  left?: { at: number; didPause: boolean };
}

export function newHostId(): string {
  const browser = readText("hat-browser") ?? randomId();
  writeText("hat-browser", browser);
  return `${browser}.${randomId()}`;
}

export function loadQueue(tableId: string): StoredQueue | null {
  return readStored<StoredQueue>(PREFIX + tableId);
}

export function saveQueue(tableId: string, queue: StoredQueue | null): void {
  writeStored(PREFIX + tableId, queue);
}

export function tablesWithQueues(): string[] {
  return namesAfter(PREFIX);
}
