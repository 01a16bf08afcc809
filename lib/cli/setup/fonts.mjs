import { cpSync, statSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./run.mjs";
import { whenChanged } from "./stamps.mjs";

const FROM = join(ROOT, "node_modules", "@fontsource-variable", "nunito");

/**
 * Copies the app's font to `public/fonts` for the join pages, which cannot name the files of Next's build.
 *
 * @returns {Promise<void>}
 */
export async function copyFonts() {
  await whenChanged(["package-lock.json"], "public/fonts", async () => {
    const to = join(ROOT, "public", "fonts");
    const filter = (/** @type {string} */ path) =>
      statSync(path).isDirectory() || path.endsWith("-normal.woff2");
    cpSync(join(FROM, "files"), to, { recursive: true, filter });
    cpSync(join(FROM, "LICENSE"), join(to, "LICENSE"));
  });
}
