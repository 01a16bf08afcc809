import type { TaskMode } from "./modes";
import type { Condition, Deck } from "./salon-cards";

export const FORMATS = [
  "partners",
  "everyone",
  "race",
  "hotSeat",
  "threeRounds",
  "salon",
  "pairs",
  "personal",
] as const;
export type Format = (typeof FORMATS)[number];

/** How players are divided into sides. Any format may seat them in "pairs", not only the format of that name. */
export type Seating = "teams" | "pairs" | "individuals";

export const SUPPORTS = ["help", "plain", "challenge"] as const;
export type Support = (typeof SUPPORTS)[number];

/** Related words are shown, to use or as forbidden ones, except that plain support in a traditional game is the word alone. */
export function showsRelated({ support, isTraditional }: Pick<Rules, "support" | "isTraditional">): boolean {
  return support !== "plain" || !isTraditional;
}

/** How a lone explainer learns the word when there is only the shared screen. */
export const SECRECIES = ["list", "faceAway"] as const;
export type Secrecy = (typeof SECRECIES)[number];

export const SCHEDULES = ["inOrder", "fromOpposite"] as const;
export type Schedule = (typeof SCHEDULES)[number];

/** `mixed` and `matched` go by support level. With `neighbour` the students pair up themselves. */
export const PAIRINGS = ["random", "mixed", "matched", "neighbour"] as const;
export type Pairing = (typeof PAIRINGS)[number];

export interface PartnerRules {
  pairing: Pairing;
  /** Everyone gets a new partner once both have explained. */
  changesPartners: boolean;
  boardWords: number;
}

export function partnerRules({ partners, isUnnamed }: Rules): PartnerRules {
  const chosen = partners ?? { pairing: "neighbour", changesPartners: false, boardWords: 4 };
  return isUnnamed ? { ...chosen, pairing: "neighbour" } : chosen;
}

export type Ending =
  | { kind: "circles"; circles: number }
  /** In Salon, the task deck running out ends the game too. */
  | { kind: "emptyHat" }
  /**
   * The game ends at `bellAt`, or at the same time of day if it is played on a later day. If there is no bell, or
   * it is hours away, the game ends after `minutes` of play.
   */
  | { kind: "time"; minutes: number; bellAt: number | null };

/** Everything that the teacher decides about how one game is played. */
export interface Rules {
  format: Format;
  ending: Ending;
  /** The hat is never refilled, and Salon's deck is never reshuffled to even out the turns. */
  isTraditional: boolean;
  hasClock: boolean;
  /** The length of a turn, which in Race is one word. Salon takes its times from its cards instead. */
  turnSeconds: number;
  /** How many passes a turn allows. Null means no limit. */
  passes: number | null;
  hasPenalties: boolean;
  hasWarmUp: boolean;

  /** How words are put across in the formats where a whole team explains. */
  mode: TaskMode;
  /** The order in which players meet their partners in Personal. */
  schedule: Schedule;
  salon: {
    inTeams: boolean;
    deck: Deck;
    modes: TaskMode[];
    conditions: Condition[];
    /** Multiplies every card's time. */
    pace: number;
    /** Multiplies the times for drawing and showing, on top of `pace`. */
    actingPace: number;
  };

  secrecy: Secrecy;
  drawsOnScreen: boolean;
  support: Support;
  isPictureOnly: boolean;
  hasReadingPartner: boolean;
  hasPreview: boolean;
  hasWordBank: boolean;
  /** How many words the whole class tries to guess together. It is null when the sides compete. */
  target: number | null;
  showsTopThree: boolean;

  // Stored games may lack the rest.
  /** Twists, streaks and a final round, where `allowsTwists` holds. */
  hasTwists?: boolean;
  /** The other teams may steal a missed word, in a format that has steals. */
  allowsSteals?: boolean;
  /** Everyone guesses: the app gives the clues in every turn. */
  appExplains?: boolean;
  /** Read it through `partnerRules`. */
  partners?: PartnerRules;
  /** There is no roster. The players are stand-ins, so screens and reports speak only of teams. */
  isUnnamed?: boolean;
}

/** The bounds of each number that a teacher can type. */
export const RULE_RANGES = {
  turnSeconds: { min: 5, max: 600 },
  circles: { min: 1, max: 200 },
  minutes: { min: 1, max: 240 },
  target: { min: 1, max: 9999 },
  pace: { min: 0.25, max: 4 },
  boardWords: { min: 3, max: 6 },
} as const;
