// What a checkout needs before it can serve. Plain JavaScript with no dependencies, because it runs before
// they are installed. Each step does nothing when its result is up to date.
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeEmojiPictures } from "./emoji-pictures.mjs";
import { packLexicon } from "./pack-lexicon.mjs";
import { PHONE_FOLDER, bundlePhone, watchPhone } from "./phone-bundle.mjs";
import { ROOT, SetupError, run, runNode } from "./run.mjs";
import { bundleServiceWorker } from "./service-worker.mjs";
import { whenChanged } from "./stamps.mjs";

const WEB_SOURCES = [
  "app",
  "lib",
  "locales",
  "proxy.ts",
  "instrumentation.ts",
  "next.config.ts",
  "postcss.config.mjs",
  ".browserslistrc",
  "package-lock.json",
];

const UNTRACED_MARK = join(ROOT, ".next", ".untraced");

/** The package `server-only` throws wherever Next has not bundled it. This alias makes it do nothing. */
export const ON_A_SERVER = { "server-only": join(ROOT, "node_modules", "server-only", "empty.js") };

/** @returns {boolean} whether node_modules holds what the lock file names */
function isInstalled() {
  const record = join(ROOT, "node_modules", ".package-lock.json");
  if (!existsSync(record)) return false;
  /** @type {(file: string) => Record<string, { version?: string, optional?: boolean, devOptional?: boolean }>} */
  const packages = (file) => JSON.parse(readFileSync(file, "utf8")).packages;
  const installed = packages(record);
  return Object.entries(packages(join(ROOT, "package-lock.json"))).every(
    ([path, wanted]) => path === "" || wanted.optional || installed[path]?.version === wanted.version,
  );
}

/** @returns {Promise<void>} */
export async function install() {
  if (isInstalled()) return;
  // No package needs its install script, and Prisma's would download an engine that a school may block.
  const args = ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
  const title = "Installing packages";
  const npm = process.env.npm_execpath;
  if (npm?.endsWith("npm-cli.js")) await runNode(title, [npm, ...args]);
  else await run(title, "npm", args, { shell: process.platform === "win32" });
}

/** @returns {Promise<void>} */
async function generateClient() {
  await whenChanged(["prisma/schema.prisma", "package-lock.json"], "lib/db/generated", () =>
    runNode("Preparing the database client", ["node_modules/prisma/build/index.js", "generate"], {
      // Generating does not use the schema engine. Naming any file stops Prisma from downloading it.
      PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
      CHECKPOINT_DISABLE: "1",
    }),
  );
}

/** @returns {Promise<void>} */
async function bundlePolyfills() {
  await whenChanged(["lib/polyfills", "package-lock.json"], "public/polyfills", async () => {
    const { build } = await import("esbuild");
    await build({
      absWorkingDir: ROOT,
      entryPoints: ["lib/polyfills/main.ts"],
      outdir: "public/polyfills",
      bundle: true,
      minify: true,
      target: "safari15.4",
      logLevel: "error",
    });
  });
}

/**
 * Makes the files that the sources import but git does not hold.
 *
 * @returns {Promise<void>}
 */
async function generateSources() {
  await generateClient();
  await packLexicon();
  await writeEmojiPictures();
  await bundlePolyfills();
}

/** @returns {Promise<void>} */
export async function bundleCli() {
  await generateSources();
  await whenChanged(["lib", "locales/en", "prisma/schema.prisma", "package-lock.json"], "dist", async () => {
    const { build } = await import("esbuild");
    const { dependencies } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
    // Chunks are named by their contents, so old ones would pile up and be packed.
    rmSync(join(ROOT, "dist"), { recursive: true, force: true });
    await build({
      absWorkingDir: ROOT,
      entryPoints: { cli: "lib/cli/main.ts" },
      outdir: "dist",
      outExtension: { ".js": ".mjs" },
      bundle: true,
      splitting: true,
      platform: "node",
      format: "esm",
      target: "node20",
      define: { "process.env.HAT_BUNDLE": '"launcher"' },
      alias: ON_A_SERVER,
      external: Object.keys(dependencies),
      // Bundled CommonJS packages load Node's own modules with `require`.
      banner: {
        js: 'import { createRequire as __cr } from "node:module"; const require = __cr(import.meta.url);',
      },
      logLevel: "error",
    });
  });
}

/**
 * A serverless host needs each route's files traced. That takes a fifth of the time, so other builds leave it out.
 *
 * @param {{ isForHost?: boolean }} [options]
 * @returns {Promise<void>}
 */
export async function buildWebApp({ isForHost = false } = {}) {
  await generateSources();
  await bundleServiceWorker();
  const phoneVersion = await whenChanged(WEB_SOURCES, PHONE_FOLDER, bundlePhone);
  if (isForHost && existsSync(UNTRACED_MARK)) rmSync(join(ROOT, ".next", ".sources"), { force: true });
  // A Turbopack build holds symbolic links, which `npm pack` drops. The first flag spares webpack many collections of garbage.
  const args = ["--max-semi-space-size=64", "node_modules/next/dist/bin/next", "build", "--webpack"];
  await whenChanged([...WEB_SOURCES, "prisma/schema.prisma"], ".next", async () => {
    await runNode("Building the app", args, {
      NEXT_TELEMETRY_DISABLED: "1",
      NODE_ENV: "production",
      HAT_PHONE_VERSION: phoneVersion.slice(0, 12),
      // Writing webpack's cache takes a sixth of the time, and most folders are built only once.
      HAT_SKIPS_BUILD_CACHE: existsSync(join(ROOT, ".next")) || process.env.VERCEL ? "" : "1",
      HAT_SKIPS_TRACING: isForHost ? "" : "1",
    });
    if (isForHost) rmSync(UNTRACED_MARK, { force: true });
    else writeFileSync(UNTRACED_MARK, "");
  });
}

/**
 * Next's development server builds the rest as it is asked for.
 *
 * @returns {Promise<void>}
 */
export async function prepareDevelopment() {
  await generateSources();
  await watchPhone();
}

/**
 * @param {() => Promise<void>} steps
 * @returns {Promise<void>}
 */
export async function orExit(steps) {
  try {
    await steps();
  } catch (error) {
    console.error(error instanceof SetupError ? error.message : error);
    process.exit(1);
  }
}
