/** The tables of an export. A workbook holds them all, and a CSV file one. */
export const EXPORT_TABLES = [
  "words",
  "modes",
  "games",
  "students",
  "heatMap",
  "attempts",
  "answers",
] as const;
export type ExportTable = (typeof EXPORT_TABLES)[number];
