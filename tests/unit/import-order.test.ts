import { ESLint } from "eslint";
import typescript from "typescript-eslint";
import { expect, it } from "vitest";
import { importOrder } from "../../eslint.imports.mjs";

// A rule that cannot resolve an import passes in silence, so each kind of wrong import is tried here.
const eslint = new ESLint({
  overrideConfigFile: true,
  overrideConfig: [{ ...importOrder, languageOptions: { parser: typescript.parser } }],
});

async function complaints(filePath: string, module: string) {
  const [{ messages }] = await eslint.lintText(`import type { It } from "${module}";\n`, { filePath });
  return messages.map(({ ruleId }) => ruleId);
}

it.each([
  ["lib/games/store/new.ts", "@/lib/reports/filter"],
  ["lib/games/store/new.ts", "../../cli/settings"],
  ["lib/games/store/new.ts", "../live/watcher"],
  ["lib/sets/new.ts", "@/lib/classes/classes"],
  ["lib/client/new.ts", "@/lib/db/client"],
  ["lib/engine/new.ts", "@/lib/import/sheet"],
  ["lib/new.ts", "./db/client"],
  ["lib/sets/new.ts", "@/app/api/respond"],
  ["app/(teacher)/games/new.ts", "@/app/screen/[id]/require-referee"],
  ["app/_play/phone/new.ts", "../projector/lobby"],
])("refuses %s importing %s", async (file, module) => {
  expect(await complaints(file, module)).toEqual(["import-x/no-restricted-paths"]);
});

it("refuses a circle, even of types", async () => {
  expect(await complaints("lib/engine/modes.ts", "./rules")).toEqual(["import-x/no-cycle"]);
});

it("lets an area import one below it", async () => {
  expect(await complaints("lib/reports/new.ts", "@/lib/games/store/settings")).toEqual([]);
});
