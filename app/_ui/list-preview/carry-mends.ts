import { diffChars } from "diff";
import type { Row } from "@/lib/import/sheet";
import type { RowMend } from "./mends";

/** A retyped line that keeps this share of its letters is still the same row. */
const KEPT_SHARE = 0.7;
/** Comparing two lines that differ by more letters than this would hold up the typing. */
const MOST_EDITS = 200;

function textOf({ sheet, cells }: Row): string {
  return [sheet, ...cells].join("\t").trimEnd();
}

function isRetyped(original: readonly string[], current: readonly string[]): boolean {
  if (original[0] && original[0] === current[0]) return true;
  const text = original.join("");
  const parts = diffChars(text, current.join(""), { maxEditLength: MOST_EDITS }) ?? [];
  const kept = parts.filter(({ added, removed }) => !added && !removed).map(({ value }) => value);
  return kept.join("").length >= KEPT_SHARE * text.length;
}

/** How many rows at the top and at the bottom are the same in both readings. */
function unchangedEnds(before: readonly string[], after: readonly string[]): { top: number; bottom: number } {
  const shorter = Math.min(before.length, after.length);
  let top = 0;
  while (top < shorter && before[top] === after[top]) top += 1;
  let bottom = 0;
  while (top + bottom < shorter && before.at(-1 - bottom) === after.at(-1 - bottom)) bottom += 1;
  return { top, bottom };
}

/** Moves each of the teacher's corrections to its row's new place, after the text was edited and read again. */
export function carryMends(
  mends: readonly RowMend[],
  before: readonly Row[],
  after: readonly Row[],
): RowMend[] {
  if (mends.length === 0) return [];
  const [oldTexts, newTexts] = [before.map(textOf), after.map(textOf)];
  const { top, bottom } = unchangedEnds(oldTexts, newTexts);
  // Only a changed row can receive a correction, so that one for a deleted line never moves to an identical line.
  const free = new Set([...after.keys()].slice(top, after.length - bottom));

  const byPosition = ({ index }: RowMend): number | undefined => {
    if (index === undefined || index < top) return index;
    return index >= before.length - bottom ? index + after.length - before.length : undefined;
  };
  const byText = ({ row, index }: RowMend): number | undefined => {
    const text = index === undefined ? textOf(row) : oldTexts[index];
    const distance = (place: number): number => Math.abs((after[place]?.number ?? 0) - row.number);
    return [...free].filter((place) => newTexts[place] === text).sort((a, b) => distance(a) - distance(b))[0];
  };
  const byLikeness = ({ row, index }: RowMend): number | undefined => {
    if (index === undefined || before.length !== after.length || !free.has(index)) return undefined;
    return isRetyped(row.cells, after[index]?.cells ?? []) ? index : undefined;
  };

  const places = new Map<RowMend, number>();
  for (const find of [byPosition, byText, byLikeness]) {
    for (const mend of mends) {
      const place = places.get(mend) ?? find(mend);
      if (place === undefined) continue;
      places.set(mend, place);
      free.delete(place);
    }
  }
  return mends.map((mend) => ({ ...mend, index: places.get(mend) }));
}
