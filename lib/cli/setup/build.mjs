import { buildWebApp, bundleCli, install, orExit } from "./steps.mjs";

await orExit(async () => {
  await install();
  await bundleCli();
  await buildWebApp({ isForHost: process.argv.includes("--for-host") });
});
