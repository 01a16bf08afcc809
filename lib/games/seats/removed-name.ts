/** Stands in a game for a name that has been taken out of it, in any language. The place stays, so scores add up. */
export const REMOVED_NAME = "—";
