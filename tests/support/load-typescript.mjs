import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "../../lib/cli/setup/run.mjs";
import { ON_A_SERVER } from "../../lib/cli/setup/steps.mjs";

/** Node 20 runs no TypeScript. The bundle goes under node_modules, from where it finds the packages. */
export async function withTypeScript(file, use) {
  const { build } = await import("esbuild");
  const cache = join(ROOT, "node_modules", ".cache");
  mkdirSync(cache, { recursive: true });
  const scratch = mkdtempSync(join(cache, "script-"));
  try {
    const outfile = join(scratch, "script.mjs");
    await build({
      absWorkingDir: ROOT,
      entryPoints: [file],
      outfile,
      bundle: true,
      platform: "node",
      format: "esm",
      packages: "external",
      alias: ON_A_SERVER,
    });
    return await use(await import(pathToFileURL(outfile).href));
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
