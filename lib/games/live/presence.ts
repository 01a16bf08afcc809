import { db } from "@/lib/db/client";
import { OFFLINE_MS } from "../store/presence-times";

/**
 * Marks the seats in `seen` as online, and returns these games' seats that no instance has seen lately. It takes one
 * statement, however many seats there are.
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
