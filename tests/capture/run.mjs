// `npm run capture` plays a game in Chromium and writes the animation that the README opens with.
import { join } from "node:path";
import { ROOT, SetupError } from "../../lib/cli/setup/run.mjs";
import { buildWebApp, bundleCli, install, orExit } from "../../lib/cli/setup/steps.mjs";
import { findChromium } from "../support/chromium.mjs";
import { withTypeScript } from "../support/load-typescript.mjs";
import { findProgram } from "../support/programs.mjs";

await orExit(async () => {
  const ffmpeg = findProgram(["ffmpeg"]);
  if (!ffmpeg)
    throw new SetupError("The capture needs ffmpeg, which was not found. On Debian: apt-get install ffmpeg");
  await install();
  await bundleCli();
  await buildWebApp();
  const programs = { ffmpeg, chromium: await findChromium() };
  const bytes = await withTypeScript(join(import.meta.dirname, "play.ts"), ({ capture }) =>
    capture(programs, join(ROOT, "docs", "play.webp")),
  );
  console.log(`Wrote docs/play.webp, ${Math.round(bytes / 1000)} kB.`);
});
