/** How hard a word is, which is also the colour of its slip. */
export const LEVELS = ["simple", "hard", "phrase"] as const;
export type Level = (typeof LEVELS)[number];
