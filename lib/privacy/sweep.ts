import { setImmediate } from "node:timers/promises";
import { ownerIdSql } from "@/lib/access/owner";
import { eraseOldReceipts } from "@/lib/auth/receipts";
import { accountSettings } from "@/lib/auth/settings";
import { eraseOldTryCounts } from "@/lib/auth/throttle";
import { db } from "@/lib/db/client";
import { Prisma } from "@/lib/db/generated/client";
import { eraseOldHostNotes } from "@/lib/games/store/host-links";
import { isProblem } from "@/lib/problem";
import { eraseAccount, eraseClass, eraseGame, eraseStudent } from "./erase";

const FOUND_AT_ONCE = 50;
const ANSWERS_AT_ONCE = 5_000;

interface Due {
  id: string;
  accountId: string;
}

/** Each teacher who has a retention period, with the time before which their students' data must go. */
function cutoffs(now: Date): Prisma.Sql {
  const months = Prisma.sql`LEAST("retentionMonths", ${accountSettings().RETENTION_MONTHS ?? null}::int)`;
  return Prisma.sql`(
    SELECT id AS "accountId", ${now}::timestamp - make_interval(months => ${months}) AS cutoff
    FROM "Teacher" WHERE ${months} IS NOT NULL
  ) kept`;
}

/** Pairs each query for expired data with its eraser. Games go before their class, so that no one step takes long. */
function chores(now: Date): [Prisma.Sql, (owner: { id: string }, id: string) => Promise<void>][] {
  const kept = cutoffs(now);
  return [
    [Prisma.sql`SELECT id, id AS "accountId" FROM "Teacher" WHERE "expiresAt" <= ${now}`, eraseAccount],
    [
      Prisma.sql`
        SELECT g.id, "accountId" FROM "Game" g JOIN ${kept} ON "accountId" = ${ownerIdSql("g")}
        WHERE GREATEST(g."createdAt", g."shownAt") < cutoff
          AND NOT EXISTS (SELECT FROM "Table" WHERE "gameId" = g.id AND "playedAt" >= cutoff)`,
      eraseGame,
    ],
    [
      Prisma.sql`
        SELECT s.id, "accountId" FROM "Student" s JOIN "Class" c ON c.id = s."classId"
        JOIN ${kept} ON "accountId" = ${ownerIdSql("c")}
        WHERE s."removedAt" < cutoff`,
      eraseStudent,
    ],
    [
      Prisma.sql`
        SELECT c.id, "accountId" FROM "Class" c JOIN ${kept} ON "accountId" = ${ownerIdSql("c")}
        WHERE c."createdAt" < cutoff
          AND NOT EXISTS (SELECT FROM "Game" WHERE "classId" = c.id)
          AND NOT EXISTS (SELECT FROM "Assignment" WHERE "classId" = c.id AND "createdAt" >= cutoff)
          AND NOT EXISTS (SELECT FROM "Student" WHERE "classId" = c.id AND "addedAt" >= cutoff)
          AND NOT EXISTS (
            SELECT FROM "Student" s JOIN "Card" k ON k."studentId" = s.id
            WHERE s."classId" = c.id AND k."reviewedAt" >= cutoff
          )
          AND NOT EXISTS (
            SELECT FROM "Student" s JOIN "Participant" p ON p."studentId" = s.id WHERE s."classId" = c.id
          )`,
      eraseClass,
    ],
  ];
}

/** Erases expired demos and whatever is past its retention period. False if it stopped before it was done. */
export async function sweep(mayGoOn: () => boolean = () => true): Promise<boolean> {
  const now = new Date();
  await eraseOldTryCounts();
  await eraseOldReceipts();
  await eraseOldHostNotes();
  for (const [query, erase] of chores(now)) {
    let found: Due[];
    do {
      found = await db().$queryRaw<Due[]>`${query} LIMIT ${FOUND_AT_ONCE}`;
      for (const { id, accountId } of found) {
        // Yielding lets games in play go on, which they otherwise could not, as the embedded database never waits for
        // I/O.
        await setImmediate();
        if (!mayGoOn()) return false;
        await erase({ id: accountId }, id).catch((error: unknown) => {
          // A `Problem` here means that the teacher or another instance has already erased it.
          if (!isProblem(error)) throw error;
        });
      }
    } while (found.length === FOUND_AT_ONCE);
  }
  while (mayGoOn()) {
    const erased = await db().$executeRaw`
      DELETE FROM "Review" WHERE id IN (
        SELECT r.id FROM "Class" c JOIN ${cutoffs(now)} ON "accountId" = ${ownerIdSql("c")}
        JOIN "Student" s ON s."classId" = c.id JOIN "Card" k ON k."studentId" = s.id
        JOIN "Review" r ON r."cardId" = k.id AND r."answeredAt" < cutoff LIMIT ${ANSWERS_AT_ONCE}
      )`;
    if (erased < ANSWERS_AT_ONCE) return true;
  }
  return false;
}
