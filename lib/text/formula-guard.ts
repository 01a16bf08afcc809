/**
 * CSV has no types, and a spreadsheet runs a cell that starts with `=`, `+`, `-` or `@`, quoted or not. An
 * apostrophe in front stops that. A word that already looks guarded gets one more, so that it too comes back.
 */
export function guardFormula(text: string): string {
  return /^'*[=+\-@]/.test(text) ? `'${text}` : text;
}

/** For CSV only: an xlsx cell has a type, and needs no guard. */
export function unguardFormula(cell: string): string {
  return /^'+[=+\-@]/.test(cell) ? cell.slice(1) : cell;
}
