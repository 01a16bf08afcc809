import { everyone } from "./formats/everyone";
import type { FormatRules } from "./formats/format";
import { hotSeat } from "./formats/hot-seat";
import { pairs } from "./formats/pairs";
import { partners } from "./formats/partners";
import { personal } from "./formats/personal";
import { race } from "./formats/race";
import { salon } from "./formats/salon";
import { threeRounds } from "./formats/three-rounds";
import type { TaskMode } from "./modes";
import { FORMATS, type Format, type Rules } from "./rules";

const LAST_ANSWER_MS = 3000;

const BY_NAME: Record<Format, FormatRules> = {
  partners,
  everyone,
  hotSeat,
  race,
  salon,
  pairs,
  personal,
  threeRounds,
};

export function formatOf({ format }: Pick<Rules, "format">): FormatRules {
  return BY_NAME[format];
}

/** The names of the formats that have a trait, for a database query to match against. */
export function formatsWhere(hasTrait: (format: FormatRules) => boolean | undefined): Format[] {
  return FORMATS.filter((name) => hasTrait(BY_NAME[name]));
}

/** Whether the room may see the word in play, because its guessers have their backs to the screen. */
export function isWordOnScreen(rules: Pick<Rules, "format" | "secrecy">): boolean {
  const { featured, hasPrivateAnswers } = formatOf(rules);
  return featured === "guessers" || (rules.secrecy === "faceAway" && !hasPrivateAnswers);
}

/** Whether the whole class tries each word, so that a count says how it went, and every word is revealed. */
export function isCounted(rules: Pick<Rules, "format">): boolean {
  const { hasBoard, hasPrivateAnswers } = formatOf(rules);
  return Boolean(hasBoard ?? hasPrivateAnswers);
}

/** The mode that every word of the game must suit. Rounds and task cards choose their own for each turn. */
export function gameMode(rules: Rules): TaskMode {
  const { choosesMode, hasPrivateAnswers } = formatOf(rules);
  return choosesMode && !(hasPrivateAnswers && rules.appExplains) ? rules.mode : "explain";
}

export function foulEndsTurn(rules: Rules): boolean {
  return Boolean(formatOf(rules).isSport) && rules.hasPenalties;
}

export function lastAnswerMs(rules: Rules): number {
  return formatOf(rules).isSport ? LAST_ANSWER_MS : 0;
}
