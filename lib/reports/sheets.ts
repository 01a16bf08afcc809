/** The tables of an export. A workbook holds them all, and a CSV file one. */
export const SHEETS = ["words", "modes", "games", "students", "heatMap", "attempts"] as const;
export type Sheet = (typeof SHEETS)[number];
