// The rows that refer to a word or a picture, and how to point a workspace's rows to another one.
import { workspaceRowsSql } from "@/lib/access/membership";
import type { InWorkspace } from "@/lib/access/owner";
import type { Transaction } from "@/lib/db/client";
import { Prisma } from "@/lib/db/generated/client";

/** A row, and the one that takes its place. */
export interface Replacement {
  old: string;
  new: string;
}

/** The ids of some sets, games and students, each under the name of the column that points to one. */
export type Holders = Record<"setId" | "gameId" | "studentId", string[]>;

/** A table that refers to a word or a picture, and the column that says whose each of its rows is. */
interface Referrer {
  table: Prisma.Sql;
  holder: keyof Holders;
}

const ENTRIES: Referrer = { table: Prisma.sql`"Entry"`, holder: "setId" };
const GAME_WORDS: Referrer = { table: Prisma.sql`"GameWord"`, holder: "gameId" };

const KINDS: Record<"Word" | "Picture", { column: Prisma.Sql; referrers: Referrer[] }> = {
  Word: {
    column: Prisma.sql`"wordId"`,
    referrers: [
      ENTRIES,
      GAME_WORDS,
      { table: Prisma.sql`"Attempt"`, holder: "gameId" },
      { table: Prisma.sql`"Card"`, holder: "studentId" },
      { table: Prisma.sql`"OwnTranslation"`, holder: "studentId" },
    ],
  },
  Picture: { column: Prisma.sql`"pictureId"`, referrers: [ENTRIES, GAME_WORDS] },
};

/** A condition on a referrer's row. */
export type RowCondition = (holder: keyof Holders) => Prisma.Sql;

export function isIn(workspace: InWorkspace): RowCondition {
  return (holder) =>
    ({
      setId: Prisma.sql`"setId" IN (SELECT id FROM "WordSet" WHERE ${workspaceRowsSql(workspace, "WordSet")})`,
      gameId: Prisma.sql`"gameId" IN (SELECT id FROM "Game" WHERE ${workspaceRowsSql(workspace, "Game")})`,
      studentId: Prisma.sql`"studentId" IN (
        SELECT s.id FROM "Student" s JOIN "Class" c ON c.id = s."classId" WHERE ${workspaceRowsSql(workspace, "c")})`,
    })[holder];
}

export function isHeldBy(holders: Partial<Holders>): RowCondition {
  return (holder) => Prisma.sql`${Prisma.raw(`"${holder}"`)} = ANY(${holders[holder] ?? []}::text[])`;
}

export type Kind = keyof typeof KINDS;

/** A table named `pair` with the columns `old` and `new`. */
export function pairsSql(pairs: Replacement[]): Prisma.Sql {
  const [before, after] = [pairs.map((it) => it.old), pairs.map((it) => it.new)];
  return Prisma.sql`unnest(${before}::text[], ${after}::text[]) pair(old, new)`;
}

/** A query with one row, of no columns, for each row that refers to the word and meets the condition. */
export function referencesSql(
  wordId: Prisma.Sql,
  condition: RowCondition = () => Prisma.sql`true`,
): Prisma.Sql {
  const selects = KINDS.Word.referrers.map(
    ({ table, holder }) =>
      Prisma.sql`SELECT FROM ${table} WHERE "wordId" = ${wordId} AND (${condition(holder)}) IS TRUE`,
  );
  return Prisma.join(selects, " UNION ALL ");
}

/** How many of the rows that meet the condition use each word or picture, by its id. */
export async function countUses(
  tx: Transaction,
  kind: Kind,
  condition: RowCondition,
): Promise<Map<string, number>> {
  const { column, referrers } = KINDS[kind];
  const selects = referrers.map(
    ({ table, holder }) =>
      Prisma.sql`SELECT ${column} AS id FROM ${table} WHERE ${column} IS NOT NULL AND ${condition(holder)}`,
  );
  const rows = await tx.$queryRaw<{ id: string; uses: number }[]>`
    SELECT id, count(*)::int AS uses FROM (${Prisma.join(selects, " UNION ALL ")}) used GROUP BY id`;
  return new Map(rows.map(({ id, uses }) => [id, uses]));
}

/** Students' devices may hold unsent answers, which name a word by the id that it had. */
async function keepFormerIds(tx: Transaction, pairs: Replacement[]): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO "FormerWordId" ("formerId", "wordId")
    SELECT old, new FROM ${pairsSql(pairs)}
    UNION SELECT "formerId", new FROM ${pairsSql(pairs)} JOIN "FormerWordId" ON "wordId" = old WHERE "formerId" <> new
    ON CONFLICT DO NOTHING`;
}

/** Points the rows that meet the condition from each old word or picture to the new one, with one statement for each table. */
export async function relink(
  tx: Transaction,
  kind: Kind,
  condition: RowCondition,
  pairs: Replacement[],
): Promise<void> {
  if (pairs.length === 0) return;
  const { column, referrers } = KINDS[kind];
  for (const { table, holder } of referrers) {
    // IS TRUE makes Postgres hash the subquery once. As a join it takes quadratic time when the statistics do not yet
    // know that rows have moved to this workspace.
    await tx.$executeRaw`
      UPDATE ${table} SET ${column} = new FROM ${pairsSql(pairs)}
      WHERE ${column} = old AND (${condition(holder)}) IS TRUE`;
  }
  if (kind === "Word") await keepFormerIds(tx, pairs);
}
