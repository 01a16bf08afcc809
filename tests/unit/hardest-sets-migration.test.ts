import { expect, it, onTestFinished } from "vitest";
import { migrate, readMigrations } from "@/lib/db/migrate";
import { emptyPglite } from "../support/empty-pglite";

it("knows the stored sets of hardest words, and leaves a teacher's own sets alone", async () => {
  const pglite = await emptyPglite();
  onTestFinished(() => pglite.close());
  const all = readMigrations("prisma/migrations");
  await migrate(
    pglite,
    all.slice(
      0,
      all.findIndex(({ name }) => name.endsWith("_hardest_sets")),
    ),
  );
  await pglite.exec(`
    INSERT INTO "Teacher" (id, name) VALUES ('teacher', '');
    INSERT INTO "WordSet" (id, title, topic, "teacherId", language, "updatedAt")
    SELECT *, 'teacher', 'de', now() FROM (VALUES
      ('1', 'Hardest words, Mar 2, 2026', 'Hardest words'), ('2', 'أصعب الكلمات، 2026/03/02', 'أصعب الكلمات'),
      ('3', 'For the test', 'Hardest words'), ('4', 'Food, part 2', 'Food')) sets`);
  await migrate(pglite, all);
  expect((await pglite.query(`SELECT topic, "reportVersion" FROM "WordSet" ORDER BY id`)).rows).toEqual([
    { topic: "", reportVersion: 0 },
    { topic: "", reportVersion: 0 },
    { topic: "Hardest words", reportVersion: null },
    { topic: "Food", reportVersion: null },
  ]);
});
