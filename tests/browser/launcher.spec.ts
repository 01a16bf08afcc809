import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { launch } from "../support/app-server";
import { callApi, expect, signUp, test } from "../support/browser";
import { freePort } from "../support/free-port.mjs";
import { onServer, scratchDatabase } from "../support/scratch-database";
import { DATABASE_AWAY } from "../support/server-errors";

async function expectOneLine(server: ReturnType<typeof launch>, line: RegExp) {
  const { code, output } = await server.exited;
  expect(output.trimEnd().split("\n")).toEqual([expect.stringMatching(line)]);
  expect(code).toBe(1);
}

test("the launcher prints its addresses, and health answers", { tag: "@both-databases" }, async ({ app }) => {
  expect(app.output()).toContain(`On this computer:     ${app.loopbackUrl}\n`);
  expect(app.output()).toContain("On the same network:  none, because HOST is 127.0.0.1");
  expect(app.output()).toMatch(
    /^(.* done.*s\n)*(Updating the database \. done\n)?\nClassroom Hat is ready\.\n/,
  );
  const robots = await fetch(`${app.loopbackUrl}/robots.txt`);
  expect(await robots.text()).toContain("Disallow: /\n");
  expect(Object.fromEntries(robots.headers)).toMatchObject({ "x-content-type-options": "nosniff" });
  const response = await fetch(`${app.loopbackUrl}/api/health`);
  expect([response.status, await response.json()]).toEqual([200, { status: "ok" }]);
});

test("a start that cannot work says why in one line", { tag: "@embedded" }, async ({ app }) => {
  const { PORT, HAT_DATA_DIR } = app.settings;
  const closed = `postgresql://hat:secret@127.0.0.1:${await freePort()}/hat`;
  const cases: [Record<string, string>, RegExp][] = [
    [{ PORT: PORT! }, /^Port \d+ is in use\./],
    [{}, /^The data folder .* is in use by another Classroom Hat \(process \d+\)/],
    [{ HAT_DATA_DIR: "package.json" }, /^Cannot keep data in .*package\.json/],
    [
      { DATABASE_URL: closed },
      /^(?!.*secret)Cannot reach Postgres at 127\.0\.0\.1:\d+\/hat: .*Check DATABASE_URL\.$/,
    ],
    [{ PORT: "eighty" }, /^PORT must be a number from 0 to 65535, not "eighty"\.$/],
    [{ HOST: "localhost:3000" }, /^HOST must be an address/],
    [{ DATABASE_URL: "hat.db" }, /^DATABASE_URL must look like/],
    [{ DIRECT_URL: "hat.db" }, /^DIRECT_URL must look like/],
    [{ PUBLIC_URL: "school" }, /^PUBLIC_URL must look like/],
    [{ AUTH_SECRET: "short" }, /^AUTH_SECRET must be at least 32 characters/],
  ];
  for (const [settings, line] of cases) {
    await expectOneLine(launch({ PORT: "0", HAT_DATA_DIR: HAT_DATA_DIR!, ...settings }), line);
  }
});

test("settings come from a .env file where the environment has none", async () => {
  const cwd = mkdtempSync(join(tmpdir(), "hat-env-"));
  writeFileSync(join(cwd, ".env"), "PORT=eighty\nHOST=not an address\n");
  const server = launch({ PORT: undefined }, { cwd, bin: resolve("bin/classroom-hat.mjs") });
  await expectOneLine(server, /^PORT must be a number from 0 to 65535, not "eighty"\.$/);
  rmSync(cwd, { recursive: true });
});

test(
  "after a crash the folder is free and the teacher still signed in",
  { tag: "@embedded" },
  async ({ page, app }) => {
    await signUp(page);
    await app.kill();
    await app.start();
    await page.goto("/classes");
    await expect(page).toHaveURL(/\/classes$/);
    await expect(page.getByRole("button", { name: "Sign out" })).toBeVisible();
  },
);

test("migrate prepares a Postgres server, and refuses a serverless build that names none", async () => {
  const args = ["migrate"];
  await expectOneLine(launch({ VERCEL: "1" }, { args }), /^Set DATABASE_URL: a serverless host has no disk/);
  test.skip(!process.env.TEST_DATABASE_URL, "There is no Postgres server");
  const [pooled, direct] = [await scratchDatabase(), await scratchDatabase()];
  const migrate = (env: Record<string, string>) => launch(env, { args }).exited;
  const updated = { code: 0, output: expect.stringContaining("Updating the database") };
  expect(await migrate({ DATABASE_URL: pooled.url, DIRECT_URL: direct.url })).toEqual(updated);
  expect(await migrate({ DATABASE_URL: direct.url })).toEqual({
    code: 0,
    output: expect.stringMatching(/^The database is up to date/),
  });
  await Promise.all([pooled.drop(), direct.drop()]);
});

test("while Postgres is away health says so, and no one is signed out", async ({
  page,
  app,
  database,
  serverErrors,
}) => {
  test.skip(database !== "postgres", "The embedded database cannot go away");
  serverErrors.allow(DATABASE_AWAY);
  await signUp(page);
  const name = new URL(app.settings.DATABASE_URL!).pathname.slice(1);
  const health = async () => (await fetch(`${app.loopbackUrl}/api/health`)).status;
  const addClass = async () =>
    (await callApi(page, "POST", "/api/classes", { name: "7b", students: [] })).status;
  await onServer(`ALTER DATABASE ${name} ALLOW_CONNECTIONS false`);
  try {
    await onServer(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '${name}'`);
    await expect.poll(health).toBe(503);
    expect(await addClass()).toBe(500);
  } finally {
    await onServer(`ALTER DATABASE ${name} ALLOW_CONNECTIONS true`);
  }
  await expect.poll(health).toBe(200);
  expect(await addClass()).toBe(200);
});
