import type { Refusal, TableCommand } from "../commands";
import type { Timeline } from "../timeline";
import type { GameText } from "./game-text";

// What a screen and the server say to each other. Every answer carries `now`, the server's time.

export const BATCH_SIZE = 100;
export const HEARTBEAT_MS = 10_000;
/** Names the teacher who opened a game's screen, so that being signed out can be told from a deleted game. */
export const TEACHER_HEADER = "Hat-Teacher";

export interface Envelope {
  /** The sender makes this id. A command that is sent again is applied once, and gets the same answer. */
  id: string;
  /** When it happened, in server time. */
  at: number;
  command: TableCommand;
}

export interface CommandAnswer {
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
  /** A host's commands are played at exactly their stamps, even if the server's clock has been set since. */
  keepsTimes?: boolean;
  /** The commands could not be sent when they were made, so a guess may be older than a seat's usually can. */
  isDelayed?: boolean;
}

export interface BatchAnswer {
  now: number;
  answers: CommandAnswer[];
}

export interface Claim {
  /**
   * The browser's id and the page's, joined by a dot. A page can take over from another in the same browser
   * without `force`.
   */
  hostId: string;
  force: boolean;
  /** The ids of the commands that this browser has kept from an earlier page. */
  queued: string[];
}

export function browserOf(hostId: string): string | undefined {
  return hostId.split(".")[0];
}

export interface ClaimAnswer {
  now: number;
  /** The answers to those queued commands that the server had already received. */
  answers: CommandAnswer[];
  /**
   * Null if another browser is the host, or the server runs the table. The game's text is sent as `cast`, because
   * released clients read that field.
   */
  granted: { timeline: Timeline; cast: GameText } | null;
  /**
   * If the server runs the table, a browser that is granted it only sends its queued commands and then gives it
   * up.
   */
  isServerRun: boolean;
}
