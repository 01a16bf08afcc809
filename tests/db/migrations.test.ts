import { createHash } from "node:crypto";
import { afterAll, beforeAll, beforeEach, expect, it } from "vitest";
import { migrate, readMigrations } from "@/lib/db/migrate";
import { emptyPglite } from "../support/empty-pglite";
import { FACTS_OF_DATABASE, factsOfSchema } from "../support/schema-facts";
import { connectTo, scratchDatabase } from "../support/scratch-database";

const isPostgres = process.env.TEST_DATABASE === "postgres";
const first = { name: "1_first", sql: "CREATE TABLE one (id int)" };
const second = { name: "2_second", sql: "CREATE TABLE two (id int); INSERT INTO two VALUES (1)" };

let scratch;
let database;
const rows = async (sql: string) => (await database.query(sql)).rows;

beforeAll(async () => {
  scratch = isPostgres ? await scratchDatabase() : undefined;
  database = scratch ? await connectTo(scratch.url) : await emptyPglite();
});
beforeEach(async () => {
  await database.exec("DROP SCHEMA public CASCADE; CREATE SCHEMA public");
});
afterAll(async () => {
  await database.close();
  await scratch?.drop();
});

it("builds the database that the schema file describes", async () => {
  await migrate(database, readMigrations("prisma/migrations"));
  const facts = (await rows(FACTS_OF_DATABASE)).map(({ fact }) => fact).sort();
  expect(facts).toEqual(factsOfSchema());
  expect(facts).toContain("index Attempt(tableId,turn,showing,side) unique");
});

it("applies each migration once, and records it as Prisma does", async () => {
  expect(await migrate(database, [first])).toEqual(["1_first"]);
  expect(await migrate(database, [first, second])).toEqual(["2_second"]);
  expect(await migrate(database, [first, second])).toEqual([]);
  expect(await rows("SELECT * FROM _prisma_migrations ORDER BY migration_name")).toEqual(
    [first, second].map(({ name, sql }) => ({
      id: expect.stringMatching(/^[\da-f-]{36}$/),
      migration_name: name,
      checksum: createHash("sha256").update(sql).digest("hex"),
      started_at: expect.any(Date),
      finished_at: expect.any(Date),
      rolled_back_at: null,
      logs: null,
      applied_steps_count: 1,
    })),
  );
});

it("applies none of the pending migrations when one fails", async () => {
  await migrate(database, [first]);
  const broken = { name: "3_broken", sql: "ALTER TABLE missing ADD id int" };
  await expect(migrate(database, [first, second, broken])).rejects.toThrow(/"missing" does not exist/);
  expect(await rows("SELECT to_regclass('two') AS found")).toEqual([{ found: null }]);
  expect(await migrate(database, [first, second])).toEqual(["2_second"]);
});

it("refuses a database that a newer version has changed", async () => {
  await migrate(database, [first, second]);
  await expect(migrate(database, [first])).rejects.toThrow(/newer version .*2_second/);
});

it.runIf(isPostgres)("lets two instances start at once", async () => {
  const other = await connectTo(scratch.url);
  const applied = await Promise.all([database, other].map((it) => migrate(it, [first, second]))).finally(
    other.close,
  );
  expect(applied.flat()).toEqual(["1_first", "2_second"]);
});
