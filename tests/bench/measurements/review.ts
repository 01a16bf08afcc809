import { randomUUID } from "node:crypto";
import { PGlite } from "@electric-sql/pglite";
import { PrismaPGlite } from "pglite-prisma-adapter";
import { createClass, getClass } from "@/lib/classes/classes";
import { PrismaClient } from "@/lib/db/generated/client";
import { migrate, readMigrations } from "@/lib/db/migrate";
import { assignSet } from "@/lib/review/assignments";
import { classPractice } from "@/lib/review/class-practice";
import { dashboard } from "@/lib/review/dashboard";
import { simulateReview } from "@/lib/demo/past-review";
import { personalLists } from "@/lib/review/personal-lists";
import { nextRound } from "@/lib/review/round";
import { saveAnswers } from "@/lib/review/save-answers";
import { aTeacher } from "../../support/teachers";
import { aSet } from "../../support/word-sets";
import { meanMs, median } from "../timing";

const [STUDENTS, SETS, SET_WORDS, ANSWERS_A_CARD] = [30, 20, 30, 6];
const ROUNDS = 5;
const shared = globalThis as { classroomHatClient?: PrismaClient };

const aClass = async (teacher, size: number) =>
  (await createClass(teacher, { name: "7b", students: Array.from({ length: size }, (_, at) => `S${at}`) }))
    .id;

async function timed(work: () => Promise<unknown>) {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) times.push(await meanMs(1, work));
  return median(times);
}

/** A class at the end of a year, on the embedded database, where every game waits for each of these queries. */
export async function measure() {
  const pglite = await PGlite.create();
  await migrate(pglite, readMigrations("prisma/migrations"));
  shared.classroomHatClient = new PrismaClient({ adapter: new PrismaPGlite(pglite) });
  try {
    const teacher = await aTeacher();
    const classId = await aClass(teacher, STUDENTS);
    const setIds = [];
    for (let set = 0; set < SETS; set++) {
      const words = Array.from({ length: SET_WORDS }, (_, at) => `Wort${set}-${at}=word${set}-${at}`);
      setIds.push((await aSet(teacher, words, { title: `Unit ${set}` })).id);
      await assignSet(teacher, classId, setIds[set], null);
    }
    await pglite.exec(`
      INSERT INTO "Card" (id, "studentId", "wordId", due, stability, difficulty, "scheduledDays", "learningSteps",
        reps, lapses, state, "reviewedAt")
      SELECT gen_random_uuid(), s.id, w.id, now() + (row_number() OVER () % 60 - 3) * interval '1 day', 20, 5, 20, 0,
        ${ANSWERS_A_CARD}, 0, 2, now() - (row_number() OVER () % 50) * interval '1 day' FROM "Student" s, "Word" w;
      INSERT INTO "Review" (id, "cardId", exercise, rating, ms, "answeredAt")
      SELECT gen_random_uuid(), id, 'type', 3, 5000, "reviewedAt" - earlier * interval '50 days'
      FROM "Card", generate_series(0, ${ANSWERS_A_CARD - 1}) earlier`);
    const student = { ...(await getClass(teacher, classId)).students[0], classId };
    const [{ id: wordId }] = (await nextRound(student)).words;
    const answer = () => ({
      id: randomUUID(),
      wordId,
      exercise: "type",
      result: "right",
      ms: 1,
      at: Date.now(),
    });
    return {
      reviewDashboardMs: await timed(() => dashboard(student)),
      reviewRoundMs: await timed(() => nextRound(student)),
      reviewAnswerMs: await timed(() => saveAnswers(student, [answer()])),
      reviewClassTableMs: await timed(() => classPractice(teacher, classId)),
      reviewClassListsMs: await timed(() => personalLists(teacher, classId)),
      reviewDemoMs: await timed(async () =>
        simulateReview({ ...teacher, isGuest: true }, await aClass(teacher, 12), setIds.slice(0, 2)),
      ),
    };
  } finally {
    delete shared.classroomHatClient;
    await pglite.close();
  }
}
