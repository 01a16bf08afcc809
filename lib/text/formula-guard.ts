/**
 * A spreadsheet runs a CSV cell that starts with `=`, `+`, `-` or `@` as a formula, even in quotes. An apostrophe
 * in front stops that. Text that already looks guarded gets another, so that `unguardFormula` restores it exactly.
 */
export function guardFormula(text: string): string {
  return /^'*[=+\-@]/.test(text) ? `'${text}` : text;
}

/** For CSV only: an xlsx cell has a type, and needs no guard. */
export function unguardFormula(cell: string): string {
  return /^'+[=+\-@]/.test(cell) ? cell.slice(1) : cell;
}
