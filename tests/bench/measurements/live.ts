import { setTimeout as sleep } from "node:timers/promises";
import { remembered } from "../../../lib/remembered";
import { Audience, post, timeTap } from "../live/audience";
import { answerBursts } from "../live/bursts";
import { CLASS_SIZE, Lesson, aClass, aTeacher } from "../live/classes";
import { joinRush } from "../live/joins";
import { playTurns } from "../live/long-game";
import { scriptKb } from "../live/page-size";
import { finishedGame } from "../live/quiet";
import { withServers } from "../live/servers";
import { lessonTraffic, overviewTraffic } from "../live/traffic";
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
async function play(lesson: Lesson, taps: number, between: () => Promise<void>) {
  lesson.times.length = 0;
  for (let added = 0; lesson.times.length < taps && lesson.lost === 0;) {
    added = (await lesson.tap()) === "addTime" ? added + 1 : 0;
    await between();
    if (added === 3) await sleep(lesson.countdownMs() + 5);
  }
}

/** The lessons take turns to tap, so that all meet the same machine. */
async function takeTurns(lessons: Lesson[], taps: number, gapMs = () => GAP_MS) {
  for (const lesson of lessons) lesson.times.length = 0;
  for (let tap = 0; tap < taps; tap++) {
    for (const lesson of lessons) {
      await sleep(Math.max(gapMs(), lesson.countdownMs() + 5));
      await lesson.tap();
    }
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
  // Counting in one open transaction keeps the count itself out of the figure.
  await query("BEGIN");
  const before = await count();
  await sleep(IDLE_SECONDS * 1000);
  await query("SELECT pg_stat_clear_snapshot()");
  const after = await count();
  await query("COMMIT");
  return (after - before) / IDLE_SECONDS;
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

/** What the parts share. Each is made when a part first asks for it. */
async function setUp({ app, bare, meter, query }) {
  const first = await app();
  const teacher = await aTeacher(first.origin);
  const bareOrigin = remembered<Promise<string>>(bare);
  const aGame = async (format?: string) => {
    const game = await aClass(teacher, query, format);
    await game.start();
    return game;
  };
  const single = remembered(async () => {
    const lesson = await Lesson.open(teacher, await aGame());
    const times = await oneClass(lesson, await bareOrigin());
    const idleQueries = await idleQueriesPerSecond(query);
    lesson.audience.close();
    return { ...times, idleQueries, lost: lesson.lost };
  });
  return { app, meter, query, first, teacher, bareOrigin, aGame, single };
}

export const PARTS = {
  async pages({ first, bareOrigin, aGame }) {
    const game = await aGame();
    return {
      emptyPageKb: await scriptKb(await bareOrigin(), "body"),
      joinPageKb: await scriptKb(`${first.origin}/join/${game.code}`, "button[name=player]"),
      playPageKb: await scriptKb(`${first.origin}/play/${game.id}`, "header h1", game.cookies[0]),
    };
  },

  async taps({ single }) {
    const { own, bare, idleQueries, lost } = await single();
    return {
      tapMedianMs: median(own),
      tapP95Ms: p95(own),
      bareMedianMs: median(bare),
      bareP95Ms: p95(bare),
      tapRatio: p95(own) / p95(bare),
      idleQueries36: idleQueries,
      lost,
    };
  },

  /** Three classes tap on one instance. Their streams are on that one, on one that listens, and on one that polls. */
  async instances({ app, first, teacher, aGame }) {
    const others = [await app({ listens: true }), await app()];
    const lessons: Lesson[] = [];
    for (const { origin } of [first, ...others])
      lessons.push(await Lesson.open(teacher, await aGame(), [origin]));
    await takeTurns(lessons, WARM_UP_TAPS);
    // Uneven gaps, or each tap would come at the same point between two checks.
    await takeTurns(lessons, WARM_UP_TAPS, () => 200 * Math.random());
    for (const { audience } of lessons) audience.close();
    for (const other of others) await other.stop();
    const [own, direct, pooled] = lessons.map(({ times }) => p95(times));
    return {
      crossInstanceExtraMs: direct - own,
      pooledExtraMs: pooled - own,
      lost: lessons.reduce((sum, { lost }) => sum + lost, 0),
    };
  },

  /** The two games' streams are on another instance. */
  async longGame({ app, teacher, aGame, query }) {
    const other = await app({ listens: true });
    const lessons: Lesson[] = [];
    for (const turns of [10, 400]) {
      const game = await aGame();
      await playTurns(teacher, query, game.id, turns);
      lessons.push(await Lesson.open(teacher, game, [other.origin]));
    }
    await takeTurns(lessons, WARM_UP_TAPS);
    for (const { audience } of lessons) audience.close();
    await other.stop();
    const [early, late] = lessons.map(({ times }) => times);
    return {
      longGameRatio: median(late) / median(early),
      longGameP95Ratio: p95(late) / p95(early),
      lost: lessons[0].lost + lessons[1].lost,
    };
  },

  joins: joinRush,
  lesson: lessonTraffic,
  overview: overviewTraffic,
  quiet: finishedGame,

  async bursts({ teacher, aGame, bareOrigin, query }) {
    const { own, bare, lost } = await answerBursts(
      teacher,
      await aGame("everyone"),
      await bareOrigin(),
      query,
    );
    return { burstP95Ms: p95(own), bareBurstP95Ms: p95(bare), burstRatio: p95(own) / p95(bare), lost };
  },

  async school({ first, teacher, aGame, single, query }) {
    const { own } = await single();
    const lessons: Lesson[] = [];
    const games = [];
    for (let count = 0; count < CLASSES; count++) games.push(await aGame());
    for (const game of games) lessons.push(await Lesson.open(teacher, game));
    const { times, megabytes } = await wholeSchool(lessons, first.megabytes);
    const idleQueries1080 = await idleQueriesPerSecond(query);
    for (const { audience } of lessons) audience.close();
    return {
      schoolP95Ms: p95(times),
      schoolRatio: p95(times) / p95(own),
      serverMb: megabytes,
      idleQueries1080,
      lost: lessons.reduce((sum, { lost }) => sum + lost, 0),
    };
  },
};

export function measure(names = Object.keys(PARTS)) {
  return withServers(async (servers) => {
    const shared = await setUp(servers);
    const figures = {};
    let lost = 0;
    for (const name of names) {
      const measured = await PARTS[name](shared);
      console.log(`${name}:`, measured);
      lost += measured.lost ?? 0;
      Object.assign(figures, measured);
    }
    return { ...figures, lost };
  });
}
