import { teacherSetsSql } from "@/lib/access/scopes";
import type { Teacher } from "@/lib/access/teacher";
import type { Transaction } from "@/lib/db/client";

export interface MovedEntry {
  oldId: string;
  newId: string;
  fromSetId: string;
}

/**
 * Moves each entry to the end of its wanted set, if it is in another of the teacher's sets in the same languages. It
 * gets a new id, because an editor that is open on the old set may still save a row under the old one.
 */
export async function moveEntries(
  tx: Transaction,
  teacher: Teacher,
  wanted: readonly { entryId: string; setId: string }[],
): Promise<MovedEntry[]> {
  if (wanted.length === 0) return [];
  const [entryIds, setIds] = [wanted.map((it) => it.entryId), wanted.map((it) => it.setId)];
  const moved = await tx.$queryRaw<(MovedEntry & { toSetId: string })[]>`
    WITH move AS MATERIALIZED (
      SELECT w.id, w.number, e."setId" AS "fromSetId", w."toSetId"
      FROM unnest(${entryIds}::text[], ${setIds}::text[]) WITH ORDINALITY w(id, "toSetId", number),
        LATERAL (SELECT "setId" FROM "Entry" WHERE id = w.id LIMIT 1) e
      WHERE e."setId" <> w."toSetId"
    )
    UPDATE "Entry" e SET id = gen_random_uuid()::text, "setId" = target.id,
      position = move.number + (SELECT count(*) FROM "Entry" WHERE "setId" = target.id)
    FROM move JOIN "WordSet" source ON source.id = move."fromSetId" JOIN "WordSet" target ON target.id = move."toSetId"
    WHERE e.id = move.id AND ${teacherSetsSql(teacher, "source")}
      AND (source.language, source."translationLanguage") = (target.language, target."translationLanguage")
    RETURNING move.id AS "oldId", e.id AS "newId", move."fromSetId", move."toSetId"`;
  if (moved.length === 0) return [];
  // The sets are renumbered, because positions must run from 0 without a gap.
  await tx.$executeRaw`
    UPDATE "Entry" e SET position = placed.position FROM (
      SELECT id, row_number() OVER (PARTITION BY "setId" ORDER BY position, id) - 1 AS position FROM "Entry"
      WHERE "setId" = ANY(${[...new Set(moved.flatMap((it) => [it.fromSetId, it.toSetId]))]}::text[])
    ) placed WHERE e.id = placed.id AND e.position <> placed.position`;
  return moved;
}
