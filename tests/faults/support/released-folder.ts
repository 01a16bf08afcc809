import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { brotliDecompressSync, constants } from "node:zlib";

/** The teacher, the games and the picture in that folder. */
export const RELEASED = JSON.parse(readFileSync("tests/stored-data/0.1.0.json", "utf8"));

/** Puts the embedded database that the first release wrote into an empty data folder. */
export function unpackReleasedFolder(folder: string) {
  const input = brotliDecompressSync(readFileSync("tests/stored-data/0.1.0-folder.tar.br"), {
    params: { [constants.BROTLI_DECODER_PARAM_LARGE_WINDOW]: 1 },
  });
  execFileSync("tar", ["-xf", "-"], { cwd: folder, input });
}
