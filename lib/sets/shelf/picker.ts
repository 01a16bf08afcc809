import { searchKey } from "@/lib/text/search";
import { folderLabel, type Folder } from "./folders";

interface Offered {
  folder: Folder;
  author: { name: string; isSelf: boolean };
}

/**
 * Prepares sets for a list to pick from. The teacher's own come first, so that the default is never whatever a colleague
 * happened to edit last. `origin` tells sets of one title apart, by their folder and the colleague who wrote them.
 */
export function forPicker<Set extends Offered>(sets: Set[]): (Set & { origin: string })[] {
  return sets
    .toSorted((a, b) => Number(b.author.isSelf) - Number(a.author.isSelf))
    .map((set) => {
      const parts = [folderLabel(set.folder), set.author.isSelf ? "" : set.author.name];
      return { ...set, origin: parts.filter(Boolean).join(" · ") };
    });
}

export function isFoundBy(
  query: string,
  { title, origin = "" }: { title: string; origin?: string },
): boolean {
  const text = searchKey(`${title} ${origin}`);
  return searchKey(query)
    .split(/\s+/)
    .every((key) => holdsKey(text, key));
}

/** A number must be there whole, or "year 7 unit 2" would also find Unit 12. */
export function holdsKey(text: string, key: string): boolean {
  return /^\d+$/.test(key) ? text.split(/\D+/).includes(key) : text.includes(key);
}
