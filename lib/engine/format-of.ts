import type { FormatRules } from "./formats/format";
import { hotSeat } from "./formats/hot-seat";
import { pairs } from "./formats/pairs";
import { personal } from "./formats/personal";
import { race } from "./formats/race";
import { salon } from "./formats/salon";
import { threeRounds } from "./formats/three-rounds";
import { FORMATS, type Format, type Rules } from "./rules";

const LAST_ANSWER_MS = 3000;

const BY_NAME: Record<Format, FormatRules> = { hotSeat, race, salon, pairs, personal, threeRounds };

export function formatOf({ format }: Pick<Rules, "format">): FormatRules {
  return BY_NAME[format];
}

/** The names of the formats that have a trait, for a database query to match against. */
export function formatsWhere(hasTrait: (format: FormatRules) => boolean | undefined): Format[] {
  return FORMATS.filter((name) => hasTrait(BY_NAME[name]));
}

/** Whether the room may see the word in play, because its guessers have their backs to the screen. */
export function isWordOnScreen(rules: Pick<Rules, "format" | "secrecy">): boolean {
  return formatOf(rules).featured === "guessers" || rules.secrecy === "faceAway";
}

export function foulEndsTurn(rules: Rules): boolean {
  return Boolean(formatOf(rules).isSport) && rules.hasPenalties;
}

export function lastAnswerMs(rules: Rules): number {
  return formatOf(rules).isSport ? LAST_ANSWER_MS : 0;
}
