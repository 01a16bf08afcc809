/** The list with the item added, or taken out if it was there. */
export function toggled<T>(items: readonly T[], item: T): T[] {
  return items.includes(item) ? items.filter((it) => it !== item) : [...items, item];
}
