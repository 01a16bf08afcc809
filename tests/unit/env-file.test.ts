import { expect, it } from "vitest";
import { parseEnvFile } from "@/lib/cli/env-file";

it.each([
  ["pa$sword1", "pa$sword1"],
  ["${HOME}\\$x", "${HOME}\\$x"],
  ["'pa#s$s'", "pa#s$s"],
  ["a=b==", "a=b=="],
  ["80# A note", "80"],
  ["", ""],
])("reads A=%s", (written, value) => {
  expect(parseEnvFile(Buffer.from(`A=${written}\r\n`))).toEqual({ A: value });
});
