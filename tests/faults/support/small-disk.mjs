// Loaded into the launcher with --import. The file that SMALL_DISK names says how many bytes are free, or
// holds "fails" for a disk that reports room and then has none. No real disk is filled.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";

const { readFileSync, statfsSync, writeSync } = fs;
const state = () => readFileSync(process.env.SMALL_DISK, "utf8");

fs.statfsSync = (path) => {
  const free = Number(state());
  return { ...statfsSync(path), bsize: 1, bavail: Number.isNaN(free) ? 1e12 : free };
};
fs.writeSync = (descriptor, ...rest) => {
  if (descriptor > 2 && state() === "fails") throw Object.assign(new Error("ENOSPC"), { code: "ENOSPC" });
  return writeSync(descriptor, ...rest);
};
syncBuiltinESMExports();
