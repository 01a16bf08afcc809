import { db } from "@/lib/db/client";

export const PRESENCE_MS = 5000;
/** Three missed rounds, so that a stream which is being opened again does not count. */
const OFFLINE_MS = 3 * PRESENCE_MS;

/**
 * Notes the seats that have a stream on this instance, and finds those of these games that have none on any.
 * One statement, however many there are.
 */
export async function exchangePresence(gameIds: string[], seen: string[]): Promise<Set<string>> {
  const now = Date.now();
  const rows = await db().$queryRaw<{ id: string }[]>`
    WITH seen AS (
      UPDATE "Seat" SET "seenAt" = ${new Date(now).toISOString()}::text::timestamp
      WHERE id IN (SELECT id FROM "Seat" WHERE id = ANY(${seen}::text[]) FOR NO KEY UPDATE SKIP LOCKED))
    SELECT id FROM "Seat"
    WHERE "gameId" = ANY(${gameIds}::text[]) AND id <> ALL(${seen}::text[])
      AND "seenAt" < ${new Date(now - OFFLINE_MS).toISOString()}::text::timestamp`;
  return new Set(rows.map(({ id }) => id));
}
