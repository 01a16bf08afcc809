import type { Refusal, TableCommand } from "@/lib/game/commands";
import type { Timeline } from "@/lib/game/timeline";
import type { Cast } from "./cast";

// What a screen and the server say to each other. Every answer carries `now`, the server's time.

export const BATCH_SIZE = 100;
export const HEARTBEAT_MS = 10_000;

export interface Envelope {
  /** Made by the sender. A repeated id gets the first answer. */
  id: string;
  /** When it happened, in server time. */
  at: number;
  command: TableCommand;
}

export interface Answer {
  id: string;
  /** The table's version after the command. */
  version: number;
  /** The time that the engine was given. */
  at: number;
  refusal: Refusal | null;
}

export interface Batch {
  /** Null for a table that the server runs. */
  hostId: string | null;
  commands: Envelope[];
  /** The host is closing and has nothing more to send, so the next screen to open the game may run it. */
  isLast?: boolean;
}

export interface BatchAnswer {
  now: number;
  answers: Answer[];
}

export interface Claim {
  /** `browser.page`. A page may follow an earlier one of the same browser without forcing. */
  hostId: string;
  force: boolean;
  /** The ids of the commands that this browser has kept from an earlier page. */
  queued: string[];
}

export interface ClaimAnswer {
  now: number;
  /** For the queued commands that had arrived after all. */
  answers: Answer[];
  /** Null if another browser is the host, or the server runs the table. */
  granted: { timeline: Timeline; cast: Cast } | null;
  /** A host that is granted such a table delivers its queue and lets go. */
  isServerRun: boolean;
}
