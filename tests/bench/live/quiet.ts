import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { QUIET_MS } from "../../../lib/client/live-feed";
import { skipDemonstrations } from "../../support/demonstrations";
import { aClass, aTeacher } from "./classes";

/** The watcher lets go of a game ten seconds after its last stream. */
const LINGER_MS = 11_000;
const MINUTE_MS = 60_000;
const STEP_MS = 5000;
const MOST_STEPS = 24;

/**
 * Leaves a finished game open on a projector and a phone, and counts transactions once they have gone quiet. The wait is
 * cut short by dating the game back and the browsers' clocks forward. After Play again, a touch must take the phone along.
 * The meter counts, because `pg_stat_database` includes the transactions of Postgres's own autovacuum.
 */
export async function finishedGame({ app, meter, query }) {
  const server = await app({ listens: true, isMetered: true });
  const teacher = await aTeacher(server.origin);
  const game = await aClass(teacher, query, "personal", { size: 4 });
  // A join counts as a sign of life, and a seat's id begins with its time.
  await query(`UPDATE "Seat" SET id = '00000000' || substr(id, 9) WHERE "gameId" = $1`, [game.id]);
  await game.start();
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH || undefined });
  async function open(path: string, cookies: string, viewport: { width: number; height: number }) {
    const context = await browser.newContext({ viewport, reducedMotion: "reduce" });
    await skipDemonstrations(context);
    const pairs = cookies.split("; ").map((cookie) => cookie.split("="));
    await context.addCookies(pairs.map(([name, value]) => ({ name, value, url: server.origin })));
    const page = await context.newPage();
    page.setDefaultTimeout(120_000);
    const streaming = page.waitForResponse(/\/stream/);
    await page.goto(server.origin + path);
    await streaming;
    return page;
  }
  try {
    const screen = await open(`/screen/${game.id}`, teacher.cookie, { width: 1280, height: 720 });
    const phone = await open(`/play/${game.id}`, game.cookies[0], { width: 360, height: 680 });
    await teacher.call(`/api/games/${game.id}/room`, { type: "all", command: "finish" });
    await query(
      `UPDATE "Table" SET state = jsonb_set(state, '{at}', $2), version = version + 1 WHERE "gameId" = $1`,
      [game.id, Date.now() - QUIET_MS],
    );
    // A frame that comes late counts as a change of the room, so the clocks go forward until both pages rest.
    const resting = (page) => page.getByText("This screen is resting").isVisible();
    for (let step = 1; !(await resting(screen)) || !(await resting(phone)); step++) {
      if (step > MOST_STEPS) throw new Error("The screens did not go quiet");
      for (const page of [screen, phone]) await page.clock.setSystemTime(Date.now() + step * QUIET_MS);
      await sleep(STEP_MS);
    }
    for (const [name, page] of Object.entries({ screen, phone })) {
      if (process.env.SCREENSHOTS)
        await page.screenshot({ path: `${process.env.SCREENSHOTS}/quiet-${name}.png` });
    }
    await sleep(LINGER_MS);
    const before = meter.transactions;
    if (before === 0) throw new Error("The meter saw none of the game's transactions");
    await sleep(MINUTE_MS);
    const finishedQueries = meter.transactions - before;

    const next = await teacher.call(`/api/games/${game.id}/again`, {});
    await phone.mouse.click(5, 5);
    await phone.waitForURL(`**/play/${next.id}`);
    return { finishedQueries };
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}
