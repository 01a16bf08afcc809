// Past turns are most of a table and seldom change, so an instance keeps those that it has read and asks only for more.
import { Prisma } from "@/lib/db/generated/client";
import { sharedTransaction } from "@/lib/db/shared-transaction";
import { MINUTE } from "@/lib/engine/clock";
import type { Turn } from "@/lib/engine/state";

const KEPT_MS = 2 * MINUTE;

interface KnownPast {
  version: number;
  past: Turn[];
  expiry: NodeJS.Timeout;
}

// They are kept on `globalThis`, because Next gives each route its own copy of a module.
const shared = globalThis as { classroomHatPasts?: Map<string, KnownPast> };
const pasts = (shared.classroomHatPasts ??= new Map<string, KnownPast>());

function remember(id: string, version: number, past: Turn[]): void {
  const expiry = pasts.get(id)?.expiry.refresh() ?? setTimeout(() => pasts.delete(id), KEPT_MS).unref();
  pasts.set(id, { version, past, expiry });
}

export interface PastReader {
  /** SQL for the `past` of a query on `"Table" t`. It gives the whole list, or the turns added to the known ones. */
  column: Prisma.Sql;
  /** Gives a row of that query its whole past. */
  complete: <Row extends { id: string; version: number; past: unknown }>(row: Row) => Row;
}

/** It serves one query. In a transaction, that query must come before any write to these tables. */
export function pastReader(tableIds: string[]): PastReader {
  const known = new Map(tableIds.map((id) => [id, pasts.get(id)]));
  const summary = [...known].map(([id, it]) => [id, it && { version: it.version, turns: it.past.length }]);
  // A turn's number is the length of the past, so comparing it saves unpacking the past when nothing was added.
  const column = Prisma.sql`(
    SELECT CASE
      WHEN k.version = t.version THEN '{"added":[]}'
      WHEN (t."onlyAddedTo" = t.version AND k.version BETWEEN t."onlyAddedFrom" AND t.version) IS NOT TRUE THEN t.past
      WHEN (t.state #>> '{turn,number}')::int = k.turns THEN '{"added":[]}'
      ELSE jsonb_build_object('added', jsonb_path_query_array(t.past, '$[$turns to last]', to_jsonb(k)))
    END
    FROM jsonb_to_record(${JSON.stringify(Object.fromEntries(summary))}::text::jsonb -> t.id) k(version int, turns int))`;
  return {
    column,
    complete(row) {
      const read = row.past as Turn[] | { added: Turn[] };
      const before = known.get(row.id)?.past ?? [];
      const past = Array.isArray(read) ? read : read.added.length > 0 ? [...before, ...read.added] : before;
      // A request's own transaction may have written this past, and may yet be rolled back.
      if (!sharedTransaction()) remember(row.id, row.version, past);
      return { ...row, past };
    },
  };
}
