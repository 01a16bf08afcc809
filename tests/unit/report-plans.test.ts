import type { PGlite } from "@electric-sql/pglite";
import { PrismaPGlite } from "pglite-prisma-adapter";
import { afterAll, beforeAll, expect, it } from "vitest";
import { shareAdapter } from "@/lib/db/adapter";
import { migrate, readMigrations } from "@/lib/db/migrate";
import { exportReport } from "@/lib/reports/export-report";
import { progressReport } from "@/lib/reports/progress-report";
import { studentsReport } from "@/lib/reports/student-report";
import { YEAR_CLASS, YEAR_TEACHER as teacher, countsAndAnswers, schoolYear } from "../bench/school-year";
import { emptyPglite } from "../support/empty-pglite";
import { textsIn } from "../support/reports";

const ATTEMPTS = 3000;
/** Three students answer each word in a third of the games. */
const ANSWERS = ATTEMPTS;
/** Reading each table a few times stays well under this. Reading one for each attempt is several times over it. */
const MOST_ROWS = 50 * (ATTEMPTS + ANSWERS);

let pglite: PGlite;
let queries = [];

/** The rows that each step of a plan gave or threw away, each time that it ran. */
function rowsTouched(step): number {
  const removed = (step["Rows Removed by Filter"] ?? 0) + (step["Rows Removed by Join Filter"] ?? 0);
  const own = Math.max(1, step["Actual Rows"] + removed) * step["Actual Loops"];
  return (step.Plans ?? []).reduce((sum, inner) => sum + rowsTouched(inner), own);
}

/** Measures each query where the app runs it, under the same settings. */
function measuring(runner) {
  const query = runner.query.bind(runner);
  runner.query = async (text, values, options) => {
    if (/^\s*(SELECT|WITH)\b/.test(text)) {
      const { rows } = await query(`EXPLAIN (ANALYZE, TIMING OFF, FORMAT JSON) ${text}`, values);
      queries.push({ text, rows: rowsTouched(rows[0]["QUERY PLAN"][0].Plan) });
    }
    return query(text, values, options);
  };
  return runner;
}

// A database of its own, since a plan depends on all that is stored.
beforeAll(async () => {
  pglite = await emptyPglite();
  await migrate(pglite, readMigrations("prisma/migrations"));
  await pglite.exec(schoolYear(ATTEMPTS));
  await pglite.exec(countsAndAnswers(3));
  const transaction = pglite.transaction.bind(pglite);
  pglite.transaction = (work) => transaction((tx) => work(measuring(tx)));
  shareAdapter(new PrismaPGlite(measuring(pglite)));
});
afterAll(() => pglite.close());

it.each([
  ["one class", { class: YEAR_CLASS }, ""],
  ["all classes in one language", { language: "de" }, ""],
  ["one class, with the statistics that a restore leaves", { class: YEAR_CLASS }, "ANALYZE"],
])("reads no table once for each attempt on the embedded database: %s", async (_, filter, first) => {
  await pglite.exec(first);
  queries = [];
  await exportReport(teacher, filter, undefined, await textsIn());
  await progressReport(teacher, filter);
  await studentsReport(teacher, filter, "guessing");
  expect(queries.filter(({ text }) => text.includes('"AttemptPlayer"'))).not.toEqual([]);
  expect(queries.filter(({ rows }) => rows > MOST_ROWS)).toEqual([]);
});
