// `npm test` runs every stage. `npm test -- STAGE [ARGS…]` runs one and passes it the arguments.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { ROOT, SetupError } from "../lib/cli/setup/run.mjs";
import { buildWebApp, bundleCli, generateClient, install, orExit } from "../lib/cli/setup/steps.mjs";
import { findChromium } from "./support/chromium.mjs";
import { startPostgres } from "./support/postgres-server.mjs";

let postgres;

async function node(script, args) {
  const child = spawn(process.execPath, [`node_modules/${script}`, ...args], { cwd: ROOT, stdio: "inherit" });
  const [code] = await once(child, "close");
  if (code !== 0) throw new SetupError("\nThe checks failed.");
}

async function providePostgres() {
  if (process.env.TEST_DATABASE_URL || postgres) return;
  postgres = await startPostgres();
  if (postgres.url) process.env.TEST_DATABASE_URL = postgres.url;
  else if (process.env.REQUIRE_POSTGRES) throw new SetupError(`No Postgres server: ${postgres.reason}.`);
  else console.log(`Testing on PGlite only: ${postgres.reason}. Install Postgres or set TEST_DATABASE_URL.`);
}

const STAGES = {
  lint: (args) => node("eslint/bin/eslint.js", ["--max-warnings=0", ...args]),
  format: () => node("prettier/bin/prettier.cjs", ["--check", "."]),
  types: () => node("typescript/bin/tsc", []),
  async vitest(args) {
    await providePostgres();
    await node("vitest/vitest.mjs", ["run", ...args]);
  },
  async browser(args) {
    process.env.CHROMIUM_PATH = await findChromium();
    await buildWebApp();
    await providePostgres();
    await node("@playwright/test/cli.js", ["test", ...args]);
  },
  async package(args) {
    process.env.CHROMIUM_PATH = await findChromium();
    await buildWebApp();
    await node("@playwright/test/cli.js", ["test", "--config", "tests/package", ...args]);
  },
};

await orExit(async () => {
  const [only, ...args] = process.argv.slice(2);
  if (only && !Object.hasOwn(STAGES, only)) {
    throw new SetupError(`There is no stage "${only}". The stages are ${Object.keys(STAGES).join(", ")}.`);
  }
  // Tests must never reach the database that the app itself uses.
  delete process.env.DATABASE_URL;
  delete process.env.DIRECT_URL;
  await install();
  await generateClient();
  await bundleCli();
  // Ctrl+C reaches the stage too. Waiting for it to end lets the server below be cleared away.
  process.on("SIGINT", () => {});
  try {
    for (const name of only ? [only] : Object.keys(STAGES)) {
      console.log(`\n== ${name}`);
      await STAGES[name](args);
    }
  } finally {
    postgres?.stop?.();
  }
});
