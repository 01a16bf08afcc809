import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Audience } from "./audience";
import { Lesson, aClass, aLobby, aTeacher } from "./classes";

const LESSON_SECONDS = 30 * 60;
const TAP_SECONDS = 5;
const IDLE_SECONDS = 20;

/** By table. */
async function playersOf(query, gameId: string): Promise<number[][]> {
  const { rows } = await query(`SELECT state FROM "Table" WHERE "gameId" = $1 ORDER BY number`, [gameId]);
  return rows.map(({ state }) => state.sides.flat());
}

/**
 * The manual's lesson: 30 phones at six tables of Pairs, each tapping every five seconds for half an hour. Streams and
 * taps take turns at two instances. All its taps are made, but without the waits, which count at the rate of an idle game.
 */
export async function lessonTraffic({ app, meter, query }) {
  const apps = [await app({ listens: true, isMetered: true }), await app({ listens: true, isMetered: true })];
  const origins = apps.map(({ origin }) => origin);
  const teacher = await aTeacher(origins[0]);
  const start = meter.bytes;
  const game = await aLobby(teacher, query, { format: "pairs", size: 30, tableSize: 5 });
  const screen = await Audience.open(`${origins[1]}/api/games/${game.id}/stream`, [teacher.cookie]);
  for (const player of game.cookies.keys()) await game.join(player);
  await game.start();
  const lessons: Lesson[] = [];
  for (const players of await playersOf(query, game.id)) {
    const cookies = players.map((player) => game.cookies[player]);
    lessons.push(await Lesson.open(teacher, game, origins, cookies));
  }

  const playedFrom = performance.now();
  await Promise.all(
    lessons.map(async (lesson) => {
      for (let tap = 0; tap < LESSON_SECONDS / TAP_SECONDS && lesson.lost === 0; tap++) {
        await sleep(Math.max(0, lesson.countdownMs() + 5));
        await lesson.tap(origins[tap % 2]);
      }
    }),
  );
  const [played, playedSeconds] = [meter.bytes, (performance.now() - playedFrom) / 1000];
  await sleep(IDLE_SECONDS * 1000);
  const waiting = ((meter.bytes - played) / IDLE_SECONDS) * (LESSON_SECONDS - playedSeconds);
  for (const audience of [screen, ...lessons.map((it) => it.audience)]) audience.close();
  await Promise.all(apps.map(({ stop }) => stop()));
  return {
    lessonDatabaseMb: (played - start + waiting) / 1e6,
    lost: lessons.reduce((sum, { lost }) => sum + lost, 0),
  };
}

/** What the projector is sent for a tap, at 50 tables with 200 phones. Its stream's first, whole frame counts too. */
export async function overviewTraffic({ teacher, query }) {
  const game = await aClass(teacher, query, "pairs", { size: 200, tableSize: 4 });
  await game.start();
  const { rows: tables } = await query(`SELECT id FROM "Table" WHERE "gameId" = $1`, [game.id]);
  const screen = await Audience.open(`${teacher.origin}/api/games/${game.id}/stream`, [teacher.cookie]);
  let taps = 0;
  for (const move of [
    { type: "start" },
    { type: "guess", showing: 0 },
    { type: "endTurn" },
    { type: "next" },
  ]) {
    for (const { id } of tables) {
      const commands = [{ id: randomUUID(), at: Date.now(), command: { ...move, turn: 0 } }];
      const { answers } = await teacher.call(`/api/tables/${id}/commands`, { hostId: null, commands });
      taps += Number(answers[0].refusal === null);
    }
    await sleep(move.type === "start" ? 3000 : 500);
  }
  screen.close();
  return { overviewKbPerTap: screen.bytes / taps / 1000, lost: 4 * tables.length - taps };
}
