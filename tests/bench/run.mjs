// `npm run bench -- [--json] [NAME…]` runs the modules in measurements/, or those named. Each exports `measure`,
// which returns its figures by name. With --json the last line of output holds them all.
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT, SetupError } from "../../lib/cli/setup/run.mjs";
import { ON_A_SERVER, bundleCli, generateSources, install, orExit } from "../../lib/cli/setup/steps.mjs";
import { findChromium } from "../support/chromium.mjs";

const FOLDER = join(import.meta.dirname, "measurements");

/** Node 20 runs no TypeScript. The bundle goes under node_modules, from where it finds the packages. */
async function measure(name) {
  const { build } = await import("esbuild");
  const cache = join(ROOT, "node_modules", ".cache");
  mkdirSync(cache, { recursive: true });
  const scratch = mkdtempSync(join(cache, "bench-"));
  try {
    const outfile = join(scratch, `${name}.mjs`);
    const entryPoints = [join(FOLDER, `${name}.ts`)];
    await build({
      absWorkingDir: ROOT,
      entryPoints,
      outfile,
      bundle: true,
      platform: "node",
      format: "esm",
      packages: "external",
      alias: ON_A_SERVER,
    });
    const measurement = await import(pathToFileURL(outfile).href);
    if (measurement.needsBrowser) process.env.CHROMIUM_PATH = await findChromium();
    return await measurement.measure();
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

await orExit(async () => {
  const args = process.argv.slice(2);
  const all = readdirSync(FOLDER).map((file) => basename(file, ".ts"));
  const named = args.filter((arg) => arg !== "--json");
  const unknown = named.find((name) => !all.includes(name));
  if (unknown) throw new SetupError(`There is no measurement "${unknown}". There are ${all.join(", ")}.`);
  await install();
  await generateSources();
  await bundleCli();
  const figures = {};
  for (const name of named.length > 0 ? named : all) {
    console.log(`== ${name}`);
    for (const [figure, value] of Object.entries(await measure(name))) {
      figures[figure] = Math.round(value * 100) / 100;
      console.log(`${figure.padEnd(40)} ${figures[figure]}`);
    }
  }
  if (args.includes("--json")) console.log(JSON.stringify(figures));
});
