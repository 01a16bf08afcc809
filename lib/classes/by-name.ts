const COLLATOR = new Intl.Collator("und", { numeric: true });

/** For `sort`. Numbers sort by value, so that "7b" comes before "10a". */
export function byName(a: { name: string }, b: { name: string }): number {
  return COLLATOR.compare(a.name, b.name);
}
