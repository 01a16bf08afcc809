/** The page, counted from 0, that an address asks for. Anything but a whole number means the first. */
export function askedPage(given: unknown): number {
  return typeof given === "string" && /^\d+$/.test(given) ? Number(given) : 0;
}

/** A page past the end of a list gives way to the last one, since a list can shrink after its link was made. */
export function pageWithin(asked: number, total: number, size: number): number {
  return Math.max(0, Math.min(asked, Math.ceil(total / size) - 1));
}

export function pageOf<Item>(all: Item[], asked: number, size: number): { items: Item[]; page: number } {
  const page = pageWithin(asked, all.length, size);
  return { items: all.slice(page * size, (page + 1) * size), page };
}
