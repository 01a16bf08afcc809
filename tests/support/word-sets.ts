import type { Teacher } from "@/lib/access/teacher";
import type { EntryDraft } from "@/lib/sets/entry";
import { createSet, getSet, type NewSet } from "@/lib/sets/sets";

/** `"Hund=dog"` is short for a term and its translation. */
export function drafts(...words: (string | EntryDraft)[]): EntryDraft[] {
  return words.map((word) => {
    if (typeof word !== "string") return word;
    const [term = "", translation = ""] = word.split("=");
    return { term, translation };
  });
}

export function newSet(words: (string | EntryDraft)[], details: Partial<NewSet> = {}): NewSet {
  const entries = drafts(...words);
  return { title: "Tiere", topic: "", language: "de", translationLanguage: "en", entries, ...details };
}

export async function aSet(teacher: Teacher, ...args: Parameters<typeof newSet>) {
  return getSet(teacher, (await createSet(teacher, newSet(...args))).id);
}

export async function pairsIn(teacher: Teacher, { id }: { id: string }) {
  return (await getSet(teacher, id)).entries.map(({ term, translation }) => `${term}=${translation}`);
}
