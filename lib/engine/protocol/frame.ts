import type { Theme } from "../../themes";
import type { Support } from "../rules";
import type { Clock, TurnPhase } from "../state";
import type { Standing } from "../view-types";
import type { Guessing } from "./answers";
import type { StrokeBatch } from "./drawing";
import type { ShownView, ShownWord } from "./game-text";

export type SeatKind = "player" | "table" | "remote";
export type SeatStatus = "waiting" | "seated" | "removed";
export type Verdict = "waiting" | "accepted" | "declined";

/** What every screen and device in the room may know. */
export interface GameFacts {
  /** By player. */
  names: string[];
  animals: string[];
  /** The players who cannot play: they have left the class, or their typed name was removed. */
  former: number[];
  /** The players who have a device of their own. */
  withDevice: number[];
  /** It is 0 while the game is in its lobby. */
  tableCount: number;
  isPaused: boolean;
  isServerRun: boolean;
  collectsWords: boolean;
  theme: Theme;
}

export interface TableFrame {
  id: string;
  number: number;
  version: number;
  hostId: string | null;
  view: ShownView;
}

/** A device's own seat. */
export interface OwnSeat {
  id: string;
  kind: SeatKind;
  /** `closed` once the game has stood unopened for too long. */
  status: SeatStatus | "closed";
  player: number | null;
  /** Before the start, the table that it is meant for. */
  tableNumber: number | null;
  pairingCode: string | null;
  /** The name that it has asked to join under, until the teacher answers. */
  typedName: string;
  /** Where "Play again" has taken the seat. */
  nextGameId: string | null;
  words: { id: string; term: string; verdict: Verdict }[];
}

export interface SeatSummary {
  id: string;
  kind: SeatKind;
  status: SeatStatus;
  player: number | null;
  tableNumber: number | null;
  /** Typed by a student, and not yet approved. The projector shows it only when the teacher asks. */
  name: string;
  isOnline: boolean;
}

export interface TableSummary {
  id: string;
  number: number;
  players: number[];
  /** Null once its game is over. */
  turn: { phase: TurnPhase; explainers: number[]; clock: Clock; lastAnswerMs: number } | null;
  guessed: number;
  /** The players of the sides that are ahead, unless the class plays together. */
  leaders: number[];
  /** When the table last accepted a command. */
  at: number;
}

/** The whole game, for whoever runs it. It holds no word that is still a secret. */
export interface Overview {
  joinCode: string | null;
  isLocked: boolean;
  /** False where students type their names. */
  hasClass: boolean;
  /** Where "Play again" has taken the devices. */
  nextGameId: string | null;
  seats: SeatSummary[];
  /** Before the start: who is expected at each table. */
  plan: number[][];
  tables: TableSummary[];
  /** The game's support, or null if the tables differ in theirs. */
  support: Support | null;
  ownWords: { waiting: number; accepted: number };
  progress: { guessed: number; target: number | null; different: number; words: number };
  /** Of a game at tables: the words before play, and the missed ones once every table has finished. */
  preview: ShownWord[] | null;
  recap: ShownWord[];
}

/** One event of the live stream: all that one viewer may know. */
export interface Frame {
  now: number;
  /** Changes whenever anything else here does. */
  stamp: string;
  /** Null for a device that has not been let in. A stream leaves it out while it stays the same. */
  game: GameFacts | null;
  table: TableFrame | null;
  /** What has changed in the drawing since this stream's last frame. */
  ink?: StrokeBatch;
  /** For a student's own device. Many devices share one view, so this is not part of it. */
  standing?: Standing | null;
  guessing?: Guessing;
  overview?: Overview;
  seat?: OwnSeat;
}
