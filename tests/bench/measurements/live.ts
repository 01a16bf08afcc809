import { setTimeout as sleep } from "node:timers/promises";
import { Audience, post, timeTap } from "../live/audience";
import { answerBursts } from "../live/bursts";
import { CLASS_SIZE, Lesson, aClass, aTeacher } from "../live/classes";
import { scriptKb } from "../live/page-size";
import { withServers } from "../live/servers";
import { median, p95 } from "../timing";

export const needsBrowser = true;

const TAPS = 300;
const WARM_UP_TAPS = 100;
const GAP_MS = 30;
const CLASSES = 30;
/** Longer than a stream lasts, so that all 1,080 are opened again under load. */
const SCHOOL_SECONDS = 60;
const IDLE_SECONDS = 10;

/** One tap at a time. The teacher taps three times in each countdown, as in the school's run. */
async function play(lesson: Lesson, taps: number, between = () => sleep(GAP_MS)) {
  lesson.times.length = 0;
  for (let added = 0; lesson.times.length < taps && lesson.lost === 0;) {
    added = (await lesson.tap()) === "addTime" ? added + 1 : 0;
    await between();
    if (added === 3) await sleep(lesson.countdownMs() + 5);
  }
}

/** The bare route's taps alternate with the game's, so that both meet the same machine. */
async function oneClass(lesson: Lesson, bare: string) {
  const audience = await Audience.open(`${bare}/api/stream`, Array(CLASS_SIZE).fill(""));
  const times: number[] = [];
  let version = 0;
  const bareTap = async () => {
    await sleep(GAP_MS);
    times.push(
      (await timeTap(
        audience,
        ++version,
        async () => (await post(`${bare}/api/tap`, "", {})).status === 200,
      ))!,
    );
    await sleep(GAP_MS);
  };
  await play(lesson, WARM_UP_TAPS, bareTap);
  times.length = 0;
  await play(lesson, TAPS, bareTap);
  audience.close();
  return { own: [...lesson.times], bare: times };
}

async function idleQueriesPerSecond(query) {
  const count = async () =>
    Number(
      (await query("SELECT xact_commit FROM pg_stat_database WHERE datname = current_database()")).rows[0]
        .xact_commit,
    );
  // An idle connection reports its counts up to ten seconds late.
  await sleep(11_000);
  const before = await count();
  await sleep(IDLE_SECONDS * 1000);
  return ((await count()) - before) / IDLE_SECONDS;
}

async function wholeSchool(lessons: Lesson[], megabytes: () => number) {
  const start = performance.now();
  await Promise.all(
    lessons.map(async (lesson, index) => {
      for (let second = 0; second < SCHOOL_SECONDS; second++) {
        await sleep(start + (second + index / lessons.length) * 1000 - performance.now());
        await lesson.tap();
      }
    }),
  );
  return { times: lessons.flatMap(({ times }) => times), megabytes: megabytes() };
}

export function measure() {
  return withServers(async ({ app, bare, query }) => {
    const [first, second, bareOrigin] = [await app(), await app(), await bare()];
    const teacher = await aTeacher(first.origin);
    const games = [];
    for (let count = 0; count <= CLASSES; count++) games.push(await aClass(teacher, query));
    for (const game of games) await game.start();
    const [game, ...others] = games;
    const sizes = {
      emptyPageKb: await scriptKb(bareOrigin, "body"),
      joinPageKb: await scriptKb(`${first.origin}/join/${game.code}`, "button[name=player]"),
      playPageKb: await scriptKb(`${first.origin}/play/${game.id}`, "header h1", game.cookies[0]),
    };

    const alone = await Lesson.open(teacher, game);
    const single = await oneClass(alone, bareOrigin);
    const idleQueries36 = await idleQueriesPerSecond(query);
    alone.audience.close();

    const apart = await Lesson.open(teacher, game, second.origin);
    // Uneven gaps, or each tap would come at the same point between two checks.
    await play(apart, WARM_UP_TAPS, () => sleep(200 * Math.random()));
    apart.audience.close();

    const guessing = await aClass(teacher, query, "everyone");
    await guessing.start();
    const bursts = await answerBursts(teacher, guessing, bareOrigin, query);

    const lessons: Lesson[] = [];
    for (const other of others) lessons.push(await Lesson.open(teacher, other));
    const school = await wholeSchool(lessons, first.megabytes);
    const idleQueries1080 = await idleQueriesPerSecond(query);
    for (const { audience } of lessons) audience.close();

    const tapP95Ms = p95(single.own);
    return {
      tapMedianMs: median(single.own),
      tapP95Ms,
      bareMedianMs: median(single.bare),
      bareP95Ms: p95(single.bare),
      tapRatio: tapP95Ms / p95(single.bare),
      burstP95Ms: p95(bursts.own),
      bareBurstP95Ms: p95(bursts.bare),
      burstRatio: p95(bursts.own) / p95(bursts.bare),
      crossInstanceExtraMs: p95(apart.times) - tapP95Ms,
      schoolP95Ms: p95(school.times),
      schoolRatio: p95(school.times) / tapP95Ms,
      serverMb: school.megabytes,
      lost: [alone, apart, ...lessons].reduce((sum, { lost }) => sum + lost, bursts.lost),
      idleQueries36,
      idleQueries1080,
      ...sizes,
    };
  });
}
