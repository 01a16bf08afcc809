import { execFileSync, execSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { launch } from "../support/app-server";
import { APP_HOST, callApi, expect } from "../support/browser";
import { scratchFolder } from "../support/databases";
import { freePort } from "../support/free-port.mjs";
import { button, heading, press, startTurn } from "../support/projector";
import { scratchDatabase } from "../support/scratch-database";
import { test } from "../support/server-errors";
import { startRouter } from "./vercel-router";

const BUILDER = "@vercel/next@30 @vercel/build-utils@15";
/** Vercel's limit for a function, unpacked. */
const MOST_BYTES = 250e6;

test("the functions that Vercel's builder makes are small enough, and play a game", async ({ page }) => {
  test.skip(!process.env.TEST_DATABASE_URL, "It needs Postgres");
  const [folder, database] = [scratchFolder(), await scratchDatabase()];
  const stops = [];
  try {
    writeFileSync(join(folder.path, "package.json"), "{}");
    execSync(`npm install --prefix "${folder.path}" --prefer-offline --ignore-scripts --no-audit ${BUILDER}`);
    execFileSync(process.execPath, ["tests/package/vercel-builder.mjs", folder.path], { stdio: "pipe" });
    const { functions, files } = JSON.parse(readFileSync(join(folder.path, "output.json"), "utf8"));
    expect(Math.max(...functions.map(({ bytes }) => bytes))).toBeLessThan(MOST_BYTES);
    const cancelled = functions.flatMap((it) => (it.supportsCancellation ? it.paths : []));
    expect(cancelled.filter((path) => !path.endsWith(".rsc")).sort()).toEqual([
      "api/games/[id]/stream",
      "api/play/games/[id]/stream",
    ]);

    const settings = { VERCEL: "1", DATABASE_URL: database.url };
    expect((await launch(settings, { args: ["migrate"] }).exited).code).toBe(0);
    for (const it of functions) {
      it.port = await freePort();
      const args = [join(it.cwd, it.handler), String(it.port)];
      const instance = launch(settings, {
        bin: resolve("tests/package/vercel-function.mjs"),
        cwd: it.cwd,
        args,
      });
      stops.push(() => instance.stop("SIGKILL"));
      await instance.ready();
    }
    const router = await startRouter(files, functions);
    stops.push(router.stop);

    await page.goto(`http://${APP_HOST}:${router.port}/`);
    await button(page, "Play a demo game").click();
    await startTurn(page);
    await press(page, "ArrowRight", "Space", "e");
    await expect(heading(page, "1 word guessed")).toBeVisible();
    const report = await page.context().newPage();
    await expect(async () => {
      await report.goto(`${page.url().replace("/screen/", "/games/")}?private`);
      await expect(report.getByRole("table").first()).toContainText("Guessed", { timeout: 1000 });
    }).toPass({ timeout: 60_000 });
    const words = { language: "de", translationLanguage: "en", words: [{ term: "Hund" }] };
    expect(JSON.stringify(await callApi(page, "POST", "/api/lexicon/offers", words))).toContain("dog");
    const stream = page.url().replace(/.*\/screen\/(.*)/, "/api/games/$1/stream?poll");
    expect(await page.evaluate(async (url) => (await fetch(url)).text(), stream)).toContain("data:");
  } finally {
    for (const stop of stops) await stop();
    await database.drop();
    folder.remove();
  }
});
