// A team takes its name from its mascot, in the language being learnt. There is no free text for a class to abuse.

/** Each is named by the id of its concept in the lexicon. There are enough sober ones for the most teams. */
export const MASCOTS = {
  lion: { emoji: "🦁", isSober: false },
  fox: { emoji: "🦊", isSober: false },
  panda: { emoji: "🐼", isSober: false },
  dolphin: { emoji: "🐬", isSober: false },
  penguin: { emoji: "🐧", isSober: false },
  butterfly: { emoji: "🦋", isSober: false },
  dragon: { emoji: "🐉", isSober: false },
  rocket: { emoji: "🚀", isSober: false },
  mountain: { emoji: "🏔️", isSober: true },
  "wave-sea": { emoji: "🌊", isSober: true },
  "star-sky": { emoji: "⭐", isSober: true },
  moon: { emoji: "🌙", isSober: true },
  tree: { emoji: "🌳", isSober: true },
  lightning: { emoji: "⚡", isSober: true },
  diamond: { emoji: "💎", isSober: true },
  eagle: { emoji: "🦅", isSober: true },
} as const;

export type Mascot = keyof typeof MASCOTS;
export const MASCOT_IDS = Object.keys(MASCOTS) as Mascot[];
