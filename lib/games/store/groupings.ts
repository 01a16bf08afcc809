/** The ways to share a class among tables. */
export const GROUPINGS = ["random", "mixed", "matched", "languages"] as const;
export type Grouping = (typeof GROUPINGS)[number];
