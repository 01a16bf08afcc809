import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./run.mjs";
import { whenChanged } from "./stamps.mjs";

const DATA = join("lib", "lexicon", "data");
const OUTPUT = join("lib", "lexicon", "generated");

/**
 * Puts the text of the lexicon's tables into one JSON file, which every bundler can import. A serverless function
 * could not rely on reading them from the disk.
 *
 * @returns {Promise<void>}
 */
export async function packLexicon() {
  await whenChanged([DATA], OUTPUT, async () => {
    const tables = readdirSync(join(ROOT, DATA), { recursive: true, encoding: "utf8" })
      .filter((path) => path.endsWith(".tsv"))
      .sort()
      .map((path) => [path.replaceAll("\\", "/"), readFileSync(join(ROOT, DATA, path), "utf8")]);
    mkdirSync(join(ROOT, OUTPUT), { recursive: true });
    writeFileSync(join(ROOT, OUTPUT, "tables.json"), JSON.stringify(Object.fromEntries(tables)));
  });
}
