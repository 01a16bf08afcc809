/** Replaces a removed player's name, and needs no translation. The player stays in the game so that scores add up. */
export const REMOVED_NAME = "—";
