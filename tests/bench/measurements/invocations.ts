import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import config from "../../../playwright.config";
import { launch } from "../../support/app-server";
import { startBalancer } from "../../support/balancer";
import { APP_HOST } from "../../support/browser";
import { findChromium } from "../../support/chromium.mjs";
import { seatClass } from "../../support/classroom";
import { scratchFolder } from "../../support/databases";
import { freePort } from "../../support/free-port.mjs";

/** Three lives of a stream, and about three turns. */
const PLAY_MS = 150_000;
const TAP_MS = 5000;
const LESSON_MINUTES = 30;
const STATIC_FILE = /^\/(_next\/static\/|emoji\/|phone\/|icons\/|service-worker)/;

/** A host serves static files itself. A page of Next runs two functions, since `proxy.ts` comes before it. */
function invocations(requests: { path: string }[]): number {
  const cost = (path: string) => (STATIC_FILE.test(path) ? 0 : /^\/(api|join|play)\b/.test(path) ? 1 : 2);
  return requests.reduce((sum, { path }) => sum + cost(path), 0);
}

/** What a serverless host would count for 30 students with a phone each. */
export async function measure() {
  const [folder, port] = [scratchFolder(), await freePort()];
  const server = launch({ PORT: String(port), HAT_DATA_DIR: folder.path });
  const balancer = await startBalancer([port]);
  const browser = await chromium.launch({
    ...config.use!.launchOptions,
    executablePath: await findChromium(),
  });
  try {
    await server.ready();
    const { requests } = balancer.seen;
    const room = await seatClass(browser, `http://${APP_HOST}:${balancer.port}`);
    await room.play(TAP_MS);
    const joining = requests.splice(0);
    await sleep(PLAY_MS);
    const perMinute = (pattern: RegExp) =>
      (invocations(requests.filter(({ path }) => pattern.test(path))) * 60_000) / PLAY_MS;
    return {
      invocations_to_set_up_and_join: invocations(joining),
      invocations_per_minute: perMinute(/./),
      invocations_per_lesson: invocations(joining) + LESSON_MINUTES * perMinute(/./),
      invocations_per_minute_streams: perMinute(/\/stream/),
      invocations_per_minute_commands: perMinute(/\/commands/),
    };
  } finally {
    await Promise.all([browser.close(), server.stop()]);
    balancer.stop();
    folder.remove();
  }
}
