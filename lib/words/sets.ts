import { createHash } from "node:crypto";
import type { Teacher } from "@/lib/auth/teacher";
import { db } from "@/lib/db/client";
import type { EntryDraft } from "./entry";

export interface NewSet {
  title: string;
  topic: string;
  language: string;
  translationLanguage: string;
  entries: EntryDraft[];
}

export async function createSet(teacher: Teacher, { entries, ...set }: NewSet): Promise<{ id: string }> {
  const { language, translationLanguage } = set;
  const keyOf = ({ term, translation }: EntryDraft): string =>
    createHash("sha256")
      .update(JSON.stringify([language, term, translationLanguage, translation]))
      .digest("base64url");
  return db().$transaction(async (tx) => {
    const words = entries.map((entry) => ({
      teacherId: teacher.id,
      key: keyOf(entry),
      language,
      translationLanguage,
      term: entry.term,
      translation: entry.translation,
    }));
    await tx.word.createMany({ data: words, skipDuplicates: true });
    const stored = await tx.word.findMany({
      where: { teacherId: teacher.id, key: { in: entries.map(keyOf) } },
    });
    const ids = new Map(stored.map(({ key, id }) => [key, id]));
    const { id } = await tx.wordSet.create({ data: { ...set, teacherId: teacher.id } });
    await tx.entry.createMany({
      data: entries.map((entry, position) => {
        const { term, translation, ...fields } = entry;
        return { ...fields, setId: id, position, wordId: ids.get(keyOf(entry)) ?? "" };
      }),
    });
    return { id };
  });
}
