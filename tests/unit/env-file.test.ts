import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, it, onTestFinished, vi } from "vitest";
import { parseEnvFile } from "@/lib/cli/env-file";
import { loadSettings } from "@/lib/cli/settings";
import { scratchFolder } from "../support/databases";

afterEach(() => void vi.unstubAllEnvs());

it.each([
  ["pa$sword1", "pa$sword1"],
  ["${HOME}\\$x", "${HOME}\\$x"],
  ["pa#ss", "pa#ss"],
  ["#pass", "#pass"],
  ["a=b==", "a=b=="],
  ['it\'s "so" `x`', 'it\'s "so" `x`'],
  ["'open", "'open"],
  ['"D:\\new"', "D:\\new"],
  ['"Hat" <hat@school.example>', '"Hat" <hat@school.example>'],
  [' "a # b" # A note', "a # b"],
  ["'a'# A note", "a"],
  [" 80  # A note", "80"],
  [" # A note", ""],
  ["", ""],
])("reads A=%s", (written, value) => {
  const file = `# B=1\r\nexport A=${written}\r\nC = 'last'`;
  expect(parseEnvFile(Buffer.from(file))).toEqual({ A: value, C: "last" });
});

it.each([
  ["the whole name of a new data folder", [], "C#7"],
  ["the folder where the first release cut that name", ["C"], "C"],
  ["the whole name if both hold data", ["C", "C#7"], "C#7"],
])("uses %s", (_, withData, used) => {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  for (const name of withData) mkdirSync(join(path, name, "postgres"), { recursive: true });
  writeFileSync(join(path, ".env"), `HAT_DATA_DIR=${join(path, "C#7")}\n`);
  vi.stubEnv("HAT_DATA_DIR", undefined);
  expect(loadSettings(join(path, ".env")).dataDir).toBe(join(path, used));
});
