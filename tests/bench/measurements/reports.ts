import { db } from "@/lib/db/client";
import type { PrismaClient } from "@/lib/db/generated/client";
import { migrate, readMigrations } from "@/lib/db/migrate";
import { filterChoices } from "@/lib/reports/choices";
import { progressReport } from "@/lib/reports/progress-report";
import { studentsReport } from "@/lib/reports/student-report";
import { wordReport } from "@/lib/reports/word-report";
import { connectTo } from "../../support/scratch-database";
import { emptyDatabase } from "../postgres";
import { YEAR_CLASS, YEAR_TEACHER as teacher, schoolYear } from "../school-year";
import { meanMs, median } from "../timing";

const ATTEMPTS = 100_000;
const ROUNDS = 3;
const shared = globalThis as { classroomHatClient?: PrismaClient };

async function storeYear(attempts: number, stops: (() => unknown)[]) {
  const url = await emptyDatabase(stops);
  const connection = await connectTo(url);
  await migrate(connection, readMigrations("prisma/migrations"));
  await connection.exec(schoolYear(attempts));
  // As the server would by itself, long before the year was out.
  await connection.exec("VACUUM ANALYZE").finally(connection.close);
  // The app's own client, made afresh for each database.
  process.env.DATABASE_URL = url;
  delete shared.classroomHatClient;
  const client = db();
  stops.push(() => client.$disconnect());
  return { attempts, client };
}

/** All that the three pages read, one page after another. */
async function classReport({ attempts, client }: Awaited<ReturnType<typeof storeYear>>) {
  shared.classroomHatClient = client;
  const filter = { class: YEAR_CLASS };
  await filterChoices(teacher, filter);
  const { words } = await wordReport(teacher, filter);
  const { classes } = await progressReport(teacher, filter);
  const { heatMap } = await studentsReport(teacher, filter, "guessing");
  const counted = words.reduce((sum, word) => sum + word.attempts, 0);
  if (counted !== attempts / 5 || classes.length !== 1 || heatMap.cells.length === 0) {
    throw new Error(`The report covers ${counted} of the class's ${attempts / 5} attempts.`);
  }
}

/** One class's report with a school year stored, and how that grows with ten times the attempts. */
export async function measure() {
  const { env } = process;
  process.env = { ...env };
  const stops: (() => unknown)[] = [];
  const years = [];
  try {
    for (const attempts of [ATTEMPTS, 10 * ATTEMPTS]) years.push(await storeYear(attempts, stops));
    const [year, decade] = years;
    for (const stored of years) await classReport(stored);
    // The sizes take turns, so that a busy machine weighs on both.
    const rounds = [];
    for (let round = 0; round < ROUNDS; round++) {
      const large = await meanMs(1, () => classReport(decade));
      const small = await meanMs(5, () => classReport(year));
      rounds.push({ small, large, pooled: await meanMs(1, () => wordReport(teacher, {})) });
    }
    return {
      yearReportMs: median(rounds.map(({ small }) => small)),
      reportGrowth: median(rounds.map(({ small, large }) => large / small)),
      yearAllClassesWordsMs: median(rounds.map(({ pooled }) => pooled)),
    };
  } finally {
    delete shared.classroomHatClient;
    for (const stop of stops.reverse()) await stop();
    process.env = env;
  }
}
