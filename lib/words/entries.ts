// Each statement handles all its rows at once: on the embedded database, every game waits while it runs.
import type { Teacher } from "@/lib/auth/teacher";
import type { Transaction } from "@/lib/db/client";
import { notFound } from "@/lib/problem";
import { carryCards } from "./carry-cards";
import type { Entry } from "./entry";
import { linkWords, releaseWords, type Languages } from "./words";

/** In the set's order: all its entries, or those of them that have the given ids. */
export async function readEntries(tx: Transaction, setId: string, ids?: string[]): Promise<Entry[]> {
  const [result] = await tx.$queryRaw<{ entries: string | null }[]>`
    SELECT json_agg(entry ORDER BY e.position, e.id)::text AS entries
    FROM "Entry" e JOIN "Word" w ON w.id = e."wordId",
      LATERAL (SELECT e.id, w.term, w.translation, e.definition, e.reading, e."partOfSpeech", e.example,
        e.alternatives, e.related, e.emoji, e."pictureId", e.level, e.drawable, e.showable) entry
    WHERE e."setId" = ${setId} AND (${!ids} OR e.id = ANY(${ids ?? []}::text[]))`;
  return JSON.parse(result?.entries ?? "[]") as Entry[];
}

/** Adds or replaces entries of a set that the caller has found to be the teacher's. */
export async function putEntries(
  tx: Transaction,
  teacher: Teacher,
  set: Languages & { id: string },
  entries: readonly (Entry & { position: number })[],
): Promise<void> {
  if (entries.length === 0) return;
  const { wordIds, formerIds, mended } = await linkWords(tx, teacher, set, entries);
  const rows = entries.map((entry, index) => ({ ...entry, setId: set.id, wordId: wordIds[index] }));
  const written = await tx.$executeRaw`
    INSERT INTO "Entry" SELECT * FROM json_populate_recordset(NULL::"Entry", ${JSON.stringify(rows)}::text::json)
    ON CONFLICT (id) DO UPDATE SET "wordId" = excluded."wordId", position = excluded.position,
      definition = excluded.definition, reading = excluded.reading, "partOfSpeech" = excluded."partOfSpeech",
      example = excluded.example, alternatives = excluded.alternatives, related = excluded.related,
      emoji = excluded.emoji, "pictureId" = excluded."pictureId", level = excluded.level,
      drawable = excluded.drawable, showable = excluded.showable
    WHERE "Entry"."setId" = excluded."setId"`;
  // The editor makes its own ids. One that belongs to another set undoes the whole transaction.
  if (written !== rows.length) throw notFound();
  await carryCards(tx, mended);
  const linked = new Set(wordIds);
  await releaseWords(
    tx,
    formerIds.filter((id) => !linked.has(id)),
  );
}

/** Removes all of a set's entries, or those that have the given ids. Returns the words they pointed to. */
export async function removeEntries(tx: Transaction, setId: string, ids?: string[]): Promise<string[]> {
  const removed = await tx.$queryRaw<{ wordId: string }[]>`
    DELETE FROM "Entry" WHERE "setId" = ${setId} AND (${!ids} OR id = ANY(${ids ?? []}::text[]))
    RETURNING "wordId"`;
  return removed.map(({ wordId }) => wordId);
}

export async function readOrder(tx: Transaction, setId: string): Promise<string[]> {
  const [result] = await tx.$queryRaw<{ ids: string | null }[]>`
    SELECT json_agg(id ORDER BY position, id)::text AS ids FROM "Entry" WHERE "setId" = ${setId}`;
  return JSON.parse(result?.ids ?? "[]") as string[];
}

/** Positions run from 0 without a gap, so an entry's number on the printed list is its position plus one. */
export async function writeOrder(tx: Transaction, ids: string[]): Promise<void> {
  await tx.$executeRaw`
    UPDATE "Entry" e SET position = wanted.number - 1
    FROM unnest(${ids}::text[]) WITH ORDINALITY wanted(id, number)
    WHERE e.id = wanted.id AND e.position <> wanted.number - 1`;
}
