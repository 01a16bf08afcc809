import type { Mode } from "./modes";

/** Each rule changes how a word is performed and not what may be said, so that the word stays as easy as it was. */
export const TURN_RULES = {
  whisper: ["explain", "clue"],
  robotVoice: ["explain", "clue"],
  sing: ["explain", "clue"],
  newsreader: ["explain"],
  slowMotion: ["show"],
  robotMoves: ["show"],
  smiling: ["show"],
  giant: ["draw"],
  humming: ["draw"],
} as const satisfies Record<string, readonly Mode[]>;

export type TurnRule = keyof typeof TURN_RULES;

export function turnRulesFor(mode: Mode): TurnRule[] {
  const names = Object.keys(TURN_RULES) as TurnRule[];
  return names.filter((name) => TURN_RULES[name].some((it) => it === mode));
}

export type TwistCard =
  /** A double counts the side's next points twice. A shield stops the next steal or swap against the side. */
  | { kind: "double" | "shield"; side: number }
  /** The side takes some of a rival's lead, or changes scores with it, unless the rival has a shield. */
  | { kind: "steal" | "swap"; side: number; rival: number }
  /** It holds for everyone who explains next, and scores nothing, so no one has to judge it. */
  | { kind: "rule"; rule: TurnRule };

/** A twist that was drawn. What it is worth is not stored, so that it follows a correction of an earlier turn. */
export type Twist = TwistCard & {
  /** The turn that it came before. */
  turn: number;
  /** How many adjustments the teacher had made by then. */
  adjusted: number;
};
