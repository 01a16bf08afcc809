import { createHash } from "node:crypto";
import { join } from "node:path";
import { afterAll, beforeAll, beforeEach, expect, it, onTestFinished } from "vitest";
import { dumpOneMoment } from "@/lib/db/backup/dump";
import { openBackup, rebuild, replaceRows } from "@/lib/db/backup/load";
import { migrate, readMigrations } from "@/lib/db/migrate";
import { inTransaction } from "@/lib/db/sql";
import { contentsOf, scratchFolder } from "../support/databases";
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

it("gives each earlier teacher a workspace with all their rows, and backs up a department whole", async () => {
  const all = readMigrations("prisma/migrations");
  const place = all.findIndex(({ name }) => name.endsWith("_workspaces"));
  await rebuild(database, await openBackup("tests/stored-data/0.1.0.hatbackup", all), all.slice(0, place));
  await database.exec(`
    INSERT INTO "Teacher" (id, name) VALUES ('second', 'Mr Okafor');
    INSERT INTO "Class" (id, "teacherId", name) VALUES ('second class', 'second', '8a');
    INSERT INTO "Word" SELECT 'same word', 'second', key, language, term, "translationLanguage", translation FROM "Word" LIMIT 1;
    INSERT INTO "WordSet" (id, "teacherId", title, language, "shareToken", "updatedAt")
      VALUES ('second set', 'second', 'Tiere', 'de', 'a link', now())`);
  const tables = async () =>
    Object.fromEntries(
      Object.entries(await contentsOf(database)).map(([name, texts]) => [
        name,
        new Set(texts.map(JSON.parse)),
      ]),
    );
  const before = await tables();
  for (const name of ["Student", "Card", "Attempt", "Picture", "Seat"])
    expect(before[name].size, name).not.toBe(0);
  await migrate(database, all.slice(0, place + 1));

  const each = (name: string, change) => new Set([...before[name]].map(change));
  const moved = ({ teacherId, ...row }) => ({ ...row, workspaceId: teacherId });
  expect(await tables()).toEqual({
    ...before,
    Workspace: each("Teacher", ({ id, createdAt }) => ({ id, createdAt, name: "", isDepartment: false })),
    Teacher: each("Teacher", (row) => ({ ...row, workspaceId: row.id, isAdmin: true })),
    ClassTeacher: each("Class", ({ id, teacherId }) => ({ classId: id, teacherId, addedAt: null })),
    Class: each("Class", moved),
    Word: each("Word", moved),
    Picture: each("Picture", moved),
    WordSet: each("WordSet", (row) => ({ ...row, workspaceId: row.teacherId, isShared: false })),
    Game: each("Game", (row) => ({ ...row, workspaceId: row.teacherId })),
  });

  await migrate(database, all);
  await database.exec(`
    UPDATE "Workspace" SET name = 'Languages', "isDepartment" = true;
    INSERT INTO "Teacher" (id, "workspaceId", name) SELECT 'with ' || id, id, 'Ms Rossi' FROM "Workspace";
    INSERT INTO "ClassTeacher" ("classId", "teacherId") SELECT id, 'with ' || "workspaceId" FROM "Class";
    UPDATE "WordSet" SET "isShared" = true, "teacherId" = NULL; UPDATE "Game" SET "teacherId" = NULL`);
  const [department, folder] = [await contentsOf(database), scratchFolder()];
  onTestFinished(folder.remove);
  const file = join(folder.path, "department");
  await inTransaction(database, () => dumpOneMoment(database, file));
  await database.exec(`DELETE FROM "ClassTeacher"; UPDATE "Workspace" SET name = ''`);
  const backup = await openBackup(file, all);
  await inTransaction(database, () => replaceRows(database, backup));
  expect(await contentsOf(database)).toEqual(department);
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
