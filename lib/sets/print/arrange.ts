import { createHash } from "node:crypto";
import { LEVELS, type Level } from "@/lib/text/level";

/**
 * Shuffles the items so that their order gives no hint of their numbers, as alphabetical order would in a sorted
 * set. Sattolo's shuffle leaves no item in its place, and the seed makes every print of a set the same.
 */
export function outOfOrder<T>(items: readonly T[], seed: string): T[] {
  const mixed = [...items];
  for (let place = mixed.length - 1; place > 0; place--) {
    const other = createHash("sha256").update(`${seed} ${place}`).digest().readUInt32BE() % place;
    [mixed[place], mixed[other]] = [mixed[other] as T, mixed[place] as T];
  }
  return mixed;
}

export function inPages<T>(items: readonly T[], perPage: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / perPage) }, (_, page) =>
    items.slice(page * perPage, (page + 1) * perPage),
  );
}

/**
 * Groups the slips by level. Without colour printing each level starts a new page, so it can go on coloured paper.
 */
export function slipPages<T extends { level: Level }>(
  slips: T[],
  perPage: number,
  isPrintedInColour: boolean,
): T[][] {
  const levels = LEVELS.map((level) => slips.filter((slip) => slip.level === level));
  return (isPrintedInColour ? [levels.flat()] : levels).flatMap((run) => inPages(run, perPage));
}
