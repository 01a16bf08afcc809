import type { Envelope } from "../protocol";
import { randomId } from "./random-id";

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

// Storage can be switched off or full. The game then goes on, and a reload needs the network.
function read(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function write(key: string, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
  } catch {
    // See above.
  }
}

export function newHostId(): string {
  const browser = read("hat-browser") ?? randomId();
  write("hat-browser", browser);
  return `${browser}.${randomId()}`;
}

export function loadQueue(tableId: string): StoredQueue | null {
  try {
    return JSON.parse(read(`hat-queue:${tableId}`) ?? "null") as StoredQueue | null;
  } catch {
    return null;
  }
}

export function saveQueue(tableId: string, queue: StoredQueue | null): void {
  write(`hat-queue:${tableId}`, queue && JSON.stringify(queue));
}
