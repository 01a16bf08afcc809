// `npm run bench -- [--json] [NAME…]` runs the modules in measurements/, or those named. Each exports `measure`,
// which returns its figures by name. NAME:PART,PART runs some parts of a module that exports `PARTS`. With --json the
// last line of output holds all the figures.
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { SetupError } from "../../lib/cli/setup/run.mjs";
import { bundleCli, install, orExit } from "../../lib/cli/setup/steps.mjs";
import { findChromium } from "../support/chromium.mjs";
import { withTypeScript } from "../support/load-typescript.mjs";

const FOLDER = join(import.meta.dirname, "measurements");

function measure(request) {
  const [name, asked] = request.split(":");
  return withTypeScript(join(FOLDER, `${name}.ts`), async (measurement) => {
    const parts = Object.keys(measurement.PARTS ?? {});
    const part = asked?.split(",").find((it) => !parts.includes(it));
    if (part !== undefined)
      throw new SetupError(`"${name}" has no part "${part}". It has ${parts.join(", ") || "none"}.`);
    if (measurement.needsBrowser) process.env.CHROMIUM_PATH = await findChromium();
    return measurement.measure(asked?.split(","));
  });
}

await orExit(async () => {
  const args = process.argv.slice(2);
  const all = readdirSync(FOLDER).map((file) => basename(file, ".ts"));
  const named = args.filter((arg) => arg !== "--json");
  const unknown = named.find((name) => !all.includes(name.split(":")[0]));
  if (unknown) throw new SetupError(`There is no measurement "${unknown}". There are ${all.join(", ")}.`);
  await install();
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
