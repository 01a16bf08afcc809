// Each statement handles up to a whole set's rows at once: on the embedded database, every game waits while it runs.
import type { Teacher } from "@/lib/access/teacher";
import type { Transaction } from "@/lib/db/client";
import { Prisma } from "@/lib/db/generated/client";
import { LIMITS } from "@/lib/limits";
import { notFound } from "@/lib/problem";
import { carryCards } from "./carry-cards";
import { carryHistory } from "./carry-history";
import type { Entry } from "./entry";
import { inBatches } from "./help/lookups";
import { linkWords, releaseWords, type Languages } from "./words";

/** A FROM clause in which `e` is the table's row and `entry` has the fields of the type `Entry`. */
const ENTRIES = Prisma.sql`"Entry" e JOIN "Word" w ON w.id = e."wordId",
  LATERAL (SELECT e.id, w.term, w.translation, e.definition, e.reading, e."partOfSpeech", e.example,
    e.alternatives, e.related, e.clues, e.emoji, e."pictureId", e.level, e.drawable, e.showable) entry`;

/** Reads a set's entries in order: all of them, or those that have the given ids. */
export async function readEntries(tx: Transaction, setId: string, ids?: string[]): Promise<Entry[]> {
  const [result] = await tx.$queryRaw<{ entries: string | null }[]>`
    SELECT json_agg(entry ORDER BY e.position, e.id)::text AS entries
    FROM ${ENTRIES}
    WHERE e."setId" = ${setId} AND (${!ids} OR e.id = ANY(${ids ?? []}::text[]))`;
  return JSON.parse(result?.entries ?? "[]") as Entry[];
}

export async function readEntriesOfSets(tx: Transaction, setIds: string[]): Promise<Map<string, Entry[]>> {
  const sets = await tx.$queryRaw<{ setId: string; entries: string }[]>`
    SELECT e."setId", json_agg(entry ORDER BY e.position, e.id)::text AS entries
    FROM ${ENTRIES} WHERE e."setId" = ANY(${setIds}::text[]) GROUP BY e."setId"`;
  return new Map(sets.map(({ setId, entries }) => [setId, JSON.parse(entries) as Entry[]]));
}

/** An entry with its word's id and languages. */
type LinkedEntry = Entry & Languages & { wordId: string };

export async function readLinkedEntries(
  tx: Transaction,
  setIds: string[],
): Promise<Map<string, LinkedEntry[]>> {
  const sets = await tx.$queryRaw<{ setId: string; entries: string }[]>`
    SELECT e."setId", json_agg(linked ORDER BY e.position, e.id)::text AS entries
    FROM ${ENTRIES}, LATERAL (SELECT entry.*, e."wordId", w.language, w."translationLanguage") linked
    WHERE e."setId" = ANY(${setIds}::text[]) GROUP BY e."setId"`;
  return new Map(sets.map(({ setId, entries }) => [setId, JSON.parse(entries) as LinkedEntry[]]));
}

export interface SetWrite {
  set: Languages & { id: string };
  entries: readonly (Entry & { position: number })[];
}

async function writeRows(tx: Transaction, rows: (Entry & { setId: string })[]): Promise<void> {
  // A row is often the same, because its word was renamed in place.
  const written = await tx.$executeRaw`
    INSERT INTO "Entry" SELECT * FROM json_populate_recordset(NULL::"Entry", ${JSON.stringify(rows)}::text::json)
    ON CONFLICT (id) DO UPDATE SET "wordId" = excluded."wordId", position = excluded.position,
      definition = excluded.definition, reading = excluded.reading, "partOfSpeech" = excluded."partOfSpeech",
      example = excluded.example, alternatives = excluded.alternatives, related = excluded.related,
      clues = excluded.clues, emoji = excluded.emoji, "pictureId" = excluded."pictureId", level = excluded.level,
      drawable = excluded.drawable, showable = excluded.showable
    WHERE "Entry"."setId" = excluded."setId" AND "Entry" IS DISTINCT FROM excluded`;
  if (written === rows.length) return;
  // The browser chooses entries' ids. If one belongs to another set, its row is skipped and the whole save is
  // refused.
  const [ids, setIds] = [rows.map(({ id }) => id), rows.map(({ setId }) => setId)];
  const foreign = await tx.$queryRaw<unknown[]>`
    SELECT 1 FROM unnest(${ids}::text[], ${setIds}::text[]) wanted(id, set_id)
    WHERE (SELECT "setId" FROM "Entry" WHERE id = wanted.id) <> set_id LIMIT 1`;
  if (foreign.length > 0) throw notFound();
}

/** Adds or replaces entries. The caller must have checked that the sets are the teacher's. */
export async function putEntries(
  tx: Transaction,
  teacher: Teacher,
  writes: readonly SetWrite[],
): Promise<void> {
  const placed = writes.flatMap(({ set: { id: setId, language, translationLanguage }, entries }) =>
    entries.map((entry) => ({ ...entry, setId, language, translationLanguage })),
  );
  if (placed.length === 0) return;
  const { wordIds, formerIds, mended } = await linkWords(tx, teacher, placed);
  const rows = placed.map((entry, index) => ({ ...entry, wordId: wordIds[index] }));
  for (const batch of inBatches(rows, LIMITS.setWords)) await writeRows(tx, batch);
  await carryCards(tx, mended);
  const kept = new Set([...wordIds, ...(await carryHistory(tx, teacher, mended))]);
  await releaseWords(
    tx,
    formerIds.filter((id) => !kept.has(id)),
  );
}

/** Fills an empty set from another of the same workspace, whose words and pictures it then shares. */
export async function copyEntries(tx: Transaction, fromSetId: string, toSetId: string): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO "Entry"
    SELECT copy.* FROM "Entry" e,
      jsonb_populate_record(e, jsonb_build_object('id', gen_random_uuid(), 'setId', ${toSetId}::text)) copy
    WHERE e."setId" = ${fromSetId}`;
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
