/** Semicolons separate the items, since an item may hold commas. An item's own `;` or `\` gets a `\` before it. */
export function joinList(items: string[]): string {
  return items.map((item) => item.replace(/[\\;]/g, "\\$&")).join("; ");
}

/** Reads what `joinList` wrote. */
export function splitList(cell: string): string[] {
  const items = cell.match(/(?:\\[\\;]|[^;])+/g) ?? [];
  return items.map((item) => item.replace(/\\([\\;])/g, "$1").trim()).filter(Boolean);
}

/** A comma does not separate items in a number, inside brackets, or before an ending such as "die Uhr, -en". */
const BETWEEN_ITEMS = /(?:(?<!\d),|,(?!\d)|[，、،؛；])(?! ?[-–¨]|[^()]{0,200}\))/;

/** Reads a list that a person typed, with semicolons or else with commas. */
export function splitTypedList(cell: string): string[] {
  if (cell.includes(";")) return splitList(cell);
  return cell.split(BETWEEN_ITEMS).flatMap(splitList);
}
