import { createHash } from "node:crypto";
import { existsSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./run.mjs";

const GENERATED = ["db", "lexicon"].map((area) => join("lib", area, "generated"));

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesUnder(path) {
  if (GENERATED.includes(path)) return [];
  if (!statSync(join(ROOT, path)).isDirectory()) return [path];
  return readdirSync(join(ROOT, path))
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

/**
 * Makes `output` again unless it was made from these very sources. Contents are compared, not dates, which
 * git and copying change.
 *
 * @param {string[]} sources
 * @param {string} output a folder
 * @param {() => Promise<void>} make
 * @returns {Promise<string>} a hash of the sources
 */
export async function whenChanged(sources, output, make) {
  const hash = createHash("sha256");
  for (const file of sources.flatMap(filesUnder)) hash.update(file).update(readFileSync(join(ROOT, file)));
  const digest = hash.digest("hex");
  const stamp = join(ROOT, output, ".sources");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return digest;
  // The stamp is removed first, so that the half-made output of an interrupted run is never trusted.
  rmSync(stamp, { force: true });
  await make();
  writeFileSync(stamp, digest);
  return digest;
}
