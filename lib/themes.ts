/** The looks of play: for young children, for teenagers and for adults. */
export const THEMES = ["playful", "bold", "calm"] as const;
export type Theme = (typeof THEMES)[number];

/** Young children do not mind it, whereas teenagers would mind the playful one. */
export const DEFAULT_THEME: Theme = "bold";

/** A game follows its class, unless it has none or a substitute chose otherwise. */
export function themeOf(game: { theme: Theme | null; class: { theme: Theme | null } | null }): Theme {
  return game.theme ?? game.class?.theme ?? DEFAULT_THEME;
}
