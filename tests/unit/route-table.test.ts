import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { APP_FILES } from "../support/access/route-files";

it("the browser's client is told of every API route, under the path at which it is served", () => {
  const table = readFileSync("app/api/route-table.ts", "utf8");
  const listed = [...table.matchAll(/"(.+)": typeof import\(\s*"\.(.+)"\s*\)/g)].map(
    ([, path, file]) => `${path} in app/api${file}.ts`,
  );
  const served = APP_FILES.filter((file) => /^app\/api\/.*\/route\.ts$/.test(file)).map(
    (file) => `${file.slice("app".length, -"/route.ts".length)} in ${file}`,
  );
  expect(listed.toSorted()).toEqual(served.toSorted());
});
