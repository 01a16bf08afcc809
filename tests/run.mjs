// `npm test` runs every stage, five at a time. `npm test -- STAGE [ARGS…]` runs one and passes it the arguments,
// and `npm test -- STAGE,STAGE` runs some. `--full`, before the stages, runs the long versions of the slow tests.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { constants, setPriority } from "node:os";
import { createInterface } from "node:readline";
import { ROOT, SetupError } from "../lib/cli/setup/run.mjs";
import { buildWebApp, bundleCli, install, orExit } from "../lib/cli/setup/steps.mjs";
import { findBrowsers } from "./browsers/support/programs.mjs";
import { findChromium } from "./support/chromium.mjs";
import { startPostgres } from "./support/postgres-server.mjs";
import { SHORT_LIVED_FLAGS } from "./support/short-lived.mjs";

const PLAYWRIGHT = ["@playwright/test/cli.js", "test"];
const SIDE_BY_SIDE = 5;

// The longest comes first. The others take turns beside it, and the short ones fill in at the end.
const STAGES = {
  browser: { needs: ["chromium", "build", "postgres"], commands: [PLAYWRIGHT] },
  // Those with a `niceness` are long, and would end well after the rest if they always came last.
  vitest: { needs: ["postgres"], commands: [["vitest/vitest.mjs", "run"]], niceness: 4 },
  faults: {
    needs: ["chromium", "build", "postgres"],
    commands: [[...PLAYWRIGHT, "--config", "tests/faults"]],
    niceness: 4,
  },
  browsers: {
    isFullOnly: true,
    needs: ["firefoxAndWebKit", "build", "postgres"],
    commands: [[...PLAYWRIGHT, "--config", "tests/browsers"]],
  },
  lint: {
    readsBuild: true,
    commands: [
      ["eslint/bin/eslint.js", "--max-warnings=0"],
      ["oxlint/bin/oxlint", "app", "lib", "proxy.ts"],
      ["knip/bin/knip.js"],
    ],
  },
  package: {
    needs: ["chromium", "build", "postgres"],
    commands: [[...PLAYWRIGHT, "--config", "tests/package"]],
    niceness: 4,
  },
  // TypeScript 7 checks several times faster. ESLint still needs the API of version 6.
  types: { readsBuild: true, commands: [["typescript-7/bin/tsc", "--checkers", "1"]] },
  format: { commands: [["oxfmt/bin/oxfmt", "--check"]] },
};

let postgres;
let isInterrupted = false;

const NEEDS = {
  // The full run packs the build as Vercel would.
  build: () => buildWebApp({ isForHost: Boolean(process.env.FULL_TESTS) }),
  firefoxAndWebKit: findBrowsers,
  async chromium() {
    process.env.CHROMIUM_PATH = await findChromium();
  },
  async postgres() {
    if (process.env.TEST_DATABASE_URL) return;
    // No test crashes this server, and compiling a test's long query takes seconds.
    postgres = await startPostgres({ settings: ["fsync=off", "jit=off"] });
    if (postgres.url) process.env.TEST_DATABASE_URL = postgres.url;
    else if (process.env.REQUIRE_POSTGRES) throw new SetupError(`No Postgres server: ${postgres.reason}.`);
    else
      console.log(`Testing on PGlite only: ${postgres.reason}. Install Postgres or set TEST_DATABASE_URL.`);
  },
};
const provided = {};

/** Returns whether it passed. */
async function runCommand(name, [script, ...args], { isAlone }) {
  const child = spawn(process.execPath, [...SHORT_LIVED_FLAGS, `node_modules/${script}`, ...args], {
    cwd: ROOT,
    stdio: isAlone ? "inherit" : ["ignore", "pipe", "pipe"],
  });
  if (!isAlone) {
    // The journeys play against real clocks. The other stages take the time in which those wait.
    if (!name.startsWith("browser"))
      setPriority(child.pid, STAGES[name].niceness ?? constants.priority.PRIORITY_BELOW_NORMAL);
    for (const input of [child.stdout, child.stderr])
      createInterface({ input }).on("line", (line) => console.log(`${name.padEnd(8)} | ${line}`));
  }
  const [code] = await once(child, "close");
  return code === 0;
}

/** Returns whether it passed. The arguments go to the stage's first command. */
async function runStage(name, args, options) {
  const { needs = [], readsBuild, commands } = STAGES[name];
  for (const need of needs) await (provided[need] ??= NEEDS[need]());
  // A build that is under way replaces the route types that these read.
  if (readsBuild) await provided.build;
  const [first, ...others] = commands;
  let passed = true;
  for (const command of [[...first, ...args], ...others])
    passed = (await runCommand(name, command, options)) && passed;
  return passed;
}

async function runSideBySide(names) {
  const waiting = [...names];
  const results = [];
  async function lane() {
    while (waiting.length > 0 && !isInterrupted) {
      const [name, started] = [waiting.shift(), Date.now()];
      const passed = await runStage(name, [], { isAlone: false });
      results.push({ name, passed, seconds: Math.round((Date.now() - started) / 1000) });
    }
  }
  const lanes = await Promise.allSettled(Array.from({ length: SIDE_BY_SIDE }, lane));
  console.log("");
  for (const { name, passed, seconds } of results)
    console.log(`${name.padEnd(8)} ${passed ? "passed" : "FAILED"} in ${seconds} s`);
  for (const { status, reason } of lanes) if (status === "rejected") throw reason;
  return !isInterrupted && results.every(({ passed }) => passed);
}

await orExit(async () => {
  const isFull = process.argv[2] === "--full";
  if (isFull) process.env.FULL_TESTS = "1";
  const [named, ...args] = process.argv.slice(isFull ? 3 : 2);
  const names = named?.split(",") ?? Object.keys(STAGES).filter((name) => isFull || !STAGES[name].isFullOnly);
  const unknown = names.find((name) => !Object.hasOwn(STAGES, name));
  if (unknown !== undefined) {
    throw new SetupError(`There is no stage "${unknown}". The stages are ${Object.keys(STAGES).join(", ")}.`);
  }
  // Tests must never reach the database that the app itself uses.
  delete process.env.DATABASE_URL;
  delete process.env.DIRECT_URL;
  delete process.env.DATABASE_CA;
  await install();
  await bundleCli();
  // Ctrl+C reaches the stages too. Waiting for them to end lets the server below be cleared away.
  process.on("SIGINT", () => (isInterrupted = true));
  try {
    const passed = await (names.length === 1
      ? runStage(named, args, { isAlone: true })
      : runSideBySide(names));
    if (!passed) throw new SetupError("\nThe checks failed.");
  } finally {
    postgres?.stop?.();
  }
});
