import { randomUUID } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { expect, type BrowserContext, type Page } from "@playwright/test";
import { QUICK_HASHES, launch } from "./app-server";
import { skipDemonstrations } from "./demonstrations";
import { copyEmptyCluster } from "./empty-pglite";
import { freePort } from "./free-port.mjs";
import { scratchDatabase } from "./scratch-database";
import { test as base } from "./server-errors";

export const APP_HOST = "hat.test";
export const PASSWORD = "a long password";

const AXE = `${readFileSync("node_modules/axe-core/axe.min.js", "utf8")};undefined`;

export interface Options {
  database: "pglite" | "postgres";
  /** Whether the app runs with `quick-scrypt.mjs`. */
  hasQuickHashes: boolean;
}

interface App {
  /** For the browser. */
  url: string;
  /** For requests from the test itself, which cannot resolve the made-up host. */
  loopbackUrl: string;
  /** The launcher's environment. */
  settings: Record<string, string>;
  output(): string;
  kill(): Promise<unknown>;
  start(): Promise<void>;
}

/** A script error, a breach of the content security policy or a request to another host fails a test. */
export function faultsIn(context: BrowserContext, origin: string) {
  const faults: string[] = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => {
    const isNetwork = /Failed to load resource|Failed to fetch RSC payload/.test(message.text());
    if (message.type() === "error" && !isNetwork) faults.push(message.text());
  });
  context.on("request", (request) => {
    const url = request.url();
    if (url.startsWith("http") && !url.startsWith(origin)) faults.push(`A request to ${url}`);
  });
  return faults;
}

interface WorkerFixtures extends Options {
  app: App;
  installation: { bin?: string; cwd?: string };
  settings: Record<string, string>;
}

export const test = base.extend<object, WorkerFixtures>({
  database: ["pglite", { scope: "worker", option: true }],
  hasQuickHashes: [false, { scope: "worker", option: true }],
  // The checkout, unless a test file puts an installed package in its place.
  installation: [{}, { scope: "worker" }],
  // More for the launcher's environment.
  settings: [{}, { scope: "worker" }],
  app: [
    async ({ database, hasQuickHashes, installation, settings }, use) => {
      const folder = mkdtempSync(join(tmpdir(), "hat-data-"));
      const scratch = database === "postgres" ? await scratchDatabase() : undefined;
      const port = await freePort();
      const env = {
        PORT: String(port),
        HAT_DATA_DIR: folder,
        DATABASE_URL: scratch?.url ?? "",
        ...(hasQuickHashes && QUICK_HASHES),
        ...settings,
      };
      // An installed package makes its own database, as it does on its first start in a school.
      if (!env.DATABASE_URL && !installation.bin) await copyEmptyCluster(folder);
      let server = launch(env, installation);
      await server.ready();
      await use({
        url: `http://${APP_HOST}:${port}`,
        loopbackUrl: `http://127.0.0.1:${port}`,
        settings: env,
        output: () => server.output(),
        kill: () => server.stop("SIGKILL"),
        start: () => (server = launch(env, installation)).ready(),
      });
      await server.stop();
      await scratch?.drop();
      rmSync(folder, { recursive: true, force: true });
    },
    { scope: "worker", timeout: 180_000 },
  ],
  // Every context comes from here, whether a fixture or a test opens it.
  browser: [
    async ({ browser }, use) => {
      const newContext = browser.newContext.bind(browser);
      browser.newContext = async (options) => skipDemonstrations(await newContext(options));
      await use(browser);
    },
    { scope: "worker" },
  ],
  baseURL: ({ app }, use) => use(app.url),
  context: async ({ context, baseURL }, use) => {
    const faults = faultsIn(context, baseURL!);
    await use(context);
    expect(faults).toEqual([]);
  },
});

/** Signs a new teacher up through the API. The page is left on a plain file, from which `callApi` works. */
export async function makeAccount(page: Page) {
  const email = `${randomUUID()}@school.example`;
  await page.goto("/robots.txt");
  const answer = await callApi(page, "POST", "/api/account", { name: "Ms Weber", email, password: PASSWORD });
  expect(answer).toMatchObject({ status: 200 });
  return email;
}

/** Leaves a new teacher on their first page. The form is filled in by the lesson in `accessibility.spec.ts`. */
export async function signUp(page: Page) {
  const email = await makeAccount(page);
  await page.goto("/games");
  return email;
}

/** Calls the app's API from the page, as whoever is signed in there. */
export function callApi(page: Page, method: string, path: string, body?: unknown) {
  return page.evaluate(
    async ({ method, path, body }) => {
      const headers = { "Content-Type": "application/json" };
      const response = await fetch(path, { method, headers, body: JSON.stringify(body) });
      return { status: response.status, body: await response.json() };
    },
    { method, path, body },
  );
}

export async function expectAccessible(page: Page, check = expect) {
  // After a navigation, Next shows the new page a moment before it sets the title.
  await check(page).toHaveTitle(/\S/);
  // Text that is still fading in would be reported for its contrast.
  await page.waitForFunction(() =>
    document
      .getAnimations()
      .every((it) => it.playState !== "running" || it.effect?.getTiming().iterations === Infinity),
  );
  // Left to itself, the builder sends the page all of axe, unminified, twice for each check.
  if (await page.evaluate(() => !("axe" in window))) await page.evaluate(AXE);
  const { violations } = await new AxeBuilder({ page, axeSource: "undefined" })
    // The same rules, without a second page to gather the results of frames. The app has no frames.
    .setLegacyMode()
    // Describing each element that passes takes longer than checking it.
    .options({ resultTypes: ["violations"] })
    .withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"])
    .analyze();
  check(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(" ")}`)).toEqual([]);
}

export { expect };
