import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@playwright/test";
import { rowsOf } from "../../lib/db/sql";
import { COUNTDOWN_MS } from "../../lib/engine/clock";
import { post } from "../bench/live/audience";
import { aClass, aTeacher } from "../bench/live/classes";
import { launch } from "../support/app-server";
import { startBalancer } from "../support/balancer";
import { APP_HOST } from "../support/browser";
import { seatClass } from "../support/classroom";
import { freePort } from "../support/free-port.mjs";
import { heading, press } from "../support/projector";
import { connectTo, scratchDatabase } from "../support/scratch-database";
import { test as base } from "../support/server-errors";
import { PGBOUNCER, startPgBouncer } from "./support/pgbouncer";
import { succeeds } from "./support/school";

const ROUNDS = 4;
const STUDENTS = 30;

/** As a host starts it: Next alone, with no launcher. */
function launchInstance(port: number, DATABASE_URL: string, DIRECT_URL = "") {
  const args = ["start", "--port", String(port), "--hostname", "127.0.0.1"];
  return launch(
    { VERCEL: "1", NEXT_TELEMETRY_DISABLED: "1", DATABASE_URL, DIRECT_URL },
    { bin: "node_modules/next/dist/bin/next", args },
  );
}

const health = (port: number) =>
  fetch(`http://127.0.0.1:${port}/api/health`).then(
    ({ status }) => status,
    () => "no answer",
  );

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async deployment({}, use) {
    const isPossible = PGBOUNCER && process.env.TEST_DATABASE_URL;
    base.skip(!isPossible && !process.env.REQUIRE_POSTGRES, "It needs Postgres and PgBouncer");
    const direct = await scratchDatabase();
    const pooler = await startPgBouncer(direct.url);
    const ports = [await freePort(), await freePort()];
    const [balancer, database] = [await startBalancer(ports), await connectTo(direct.url)];
    const instances = [];
    const start = async (index: number) => {
      // One instance listens for changes, and the other has only the pooler.
      instances[index] = launchInstance(ports[index]!, pooler.url, index === 0 ? direct.url : "");
      await expect.poll(() => health(ports[index]!), { intervals: [200] }).toBe(200);
    };
    try {
      await succeeds({ VERCEL: "1", DATABASE_URL: pooler.url, DIRECT_URL: direct.url }, "migrate");
      await Promise.all([0, 1].map(start));
      await use({
        ...balancer,
        ports,
        database,
        start,
        kill: (index: number) => instances[index].stop("SIGKILL"),
      });
    } finally {
      balancer.stop();
      await Promise.all([...instances.map((it) => it.stop("SIGKILL")), pooler.stop(), database.close()]);
      await direct.drop();
    }
  },
});

test("with no DATABASE_URL a serverless instance refuses to start, and says why", async ({
  serverErrors,
}) => {
  serverErrors.allow(/Set DATABASE_URL/);
  const port = await freePort();
  const instance = launchInstance(port, "");
  try {
    await expect
      .poll(instance.output)
      .toMatch(/Set DATABASE_URL: .* on Vercel the embedded database would lose all data/);
    expect(await health(port)).not.toBe(200);
  } finally {
    await instance.stop("SIGKILL");
  }
});

test("a class plays on two instances behind PgBouncer, through cut streams and kills @full", async ({
  browser,
  deployment,
}) => {
  const { seen, weather, database, ports } = deployment;
  const room = await seatClass(browser, `http://${APP_HOST}:${deployment.port}`, {
    students: STUDENTS,
    turnSeconds: 8,
  });
  const versions = async () =>
    (await rowsOf(database, `SELECT version FROM "Table" ORDER BY id`)).map((it) => it.version);
  async function everyTableMoves() {
    const before = await versions();
    await expect
      .poll(async () => (await versions()).map((it, index) => it > before[index]))
      .not.toContain(false);
  }

  await room.play(500);
  await expect.poll(versions).not.toEqual([]);
  weather.isRough = true;
  for (let round = 0; round < ROUNDS; round++) {
    await everyTableMoves();
    // The last time both go, so that no instance that saw the game begin sees it end.
    const victims = round === ROUNDS - 1 ? [0, 1] : [round % 2];
    await Promise.all(victims.map(deployment.kill));
    await Promise.all(victims.map(deployment.start));
  }
  await everyTableMoves();
  const storedGuesses = async () =>
    (await rowsOf(database, `SELECT 1 FROM "Attempt" WHERE outcome = 'guessed'`)).length;
  // Beside the other stages of a full run, 30 browsers get few taps into a turn.
  await expect.poll(storedGuesses, { timeout: 240_000 }).toBeGreaterThan(room.phones.length);
  await press(room.projector, "e");
  weather.isRough = false;
  await room.projector.getByRole("dialog").getByRole("button", { name: "End the game" }).click();
  for (const phone of room.phones) await expect(heading(phone, "Well played!")).toBeVisible();

  const log = await rowsOf(
    database,
    `SELECT "tableId", id, version, refusal, body FROM "Command" ORDER BY version`,
  );
  const key = ({ tableId, id, version, refusal }) => `${tableId} ${id} ${version} ${refusal}`;
  const logged = new Set(log.map(key));
  expect(seen.answers.filter((answer) => !logged.has(key(answer)))).toEqual([]);
  const accepted = log.filter(({ refusal }) => refusal === null);
  for (const { id, version } of await rowsOf(database, `SELECT id, version FROM "Table"`)) {
    const own = accepted.filter(({ tableId }) => tableId === id).map((it) => it.version);
    expect(own).toEqual(Array.from({ length: version }, (_, index) => index + 1));
  }
  const guesses = accepted.filter(({ body }) => body.type === "guess").length;
  expect(await storedGuesses()).toBe(guesses);
  await expect(room.projector.getByText(`${guesses} words guessed together`)).toBeVisible();
  expect(room.pageErrors).toEqual([]);

  // The faults did happen.
  const repeats = seen.answers.length - new Set(seen.answers.map(({ id }) => id)).size;
  expect(new Set(seen.answers.map(({ port }) => port))).toEqual(new Set(ports));
  expect(Math.min(repeats, seen.lostAnswers)).toBeGreaterThan(0);
  expect(seen.cutStreams).toBeGreaterThan(room.phones.length);
  console.log(
    `${accepted.length} commands, ${guesses} guesses, ${repeats} repeated answers, ${seen.cutStreams} cut streams.`,
  );
  await room.close();
});

test("no answer that one instance acknowledged is lost when the other ends its word, or is killed", async ({
  deployment,
}) => {
  const { database, ports } = deployment;
  const teacher = await aTeacher(`http://127.0.0.1:${ports[0]}`);
  const game = await aClass(teacher, database.query, "everyone");
  await game.start();
  const table = async () => (await rowsOf(database, `SELECT id, state FROM "Table"`))[0];
  const terms = (await rowsOf(database, `SELECT term FROM "GameWord" ORDER BY slip`)).map((it) => it.term);
  const { id } = await table();

  /** Tries each instance in turn until one replies, and says whether the answer was taken. */
  async function isTaken(cookie: string, answer: object, first: number) {
    for (let tries = first; ; tries++) {
      const url = `http://127.0.0.1:${ports[tries % 2]}/api/play/tables/${id}/answers`;
      const reply = await post(url, cookie, answer).catch(() => undefined);
      if (reply?.status === 200) return JSON.parse(reply.text).refusal === null;
      expect(reply).toBeUndefined();
    }
  }

  const taken: number[] = [];
  for (const turn of [0, 1]) {
    const command = (type: string) =>
      teacher.call(`/api/tables/${id}/commands`, {
        hostId: null,
        commands: [{ id: randomUUID(), at: Date.now(), command: { type, turn } }],
      });
    await command("start");
    await sleep(COUNTDOWN_MS);
    const { lineups, showings } = (await table()).state.turn;
    const answers = lineups[0].guessers.map(async (player: number, index: number) => {
      await sleep(index * 10);
      const answer = { id: randomUUID(), turn, showing: 0, text: terms[showings[0].slip] };
      return isTaken(game.cookies[player], answer, 1);
    });
    await answers[5];
    if (turn === 1) await deployment.kill(1);
    await command("endTurn");
    taken.push((await Promise.all(answers)).filter(Boolean).length);
    await command("next");
  }
  const counted = await rowsOf(database, `SELECT "gotIt" FROM "Attempt" ORDER BY turn`);
  expect(counted.map(({ gotIt }) => gotIt)).toEqual(taken);
  expect(await rowsOf(database, `SELECT 1 FROM "PrivateAnswer"`)).toHaveLength(taken[0]! + taken[1]!);
  console.log(`${taken.join(" and ")} of ${game.cookies.length - 1} answers came in time.`);
});
