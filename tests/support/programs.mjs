import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export function findProgram(names, extraFolders = []) {
  const folders = [...extraFolders, ...(process.env.PATH ?? "").split(delimiter)];
  const ending = process.platform === "win32" ? ".exe" : "";
  return names.flatMap((name) => folders.map((folder) => join(folder, name + ending))).find(existsSync);
}
