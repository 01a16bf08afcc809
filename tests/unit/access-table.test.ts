import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { APP_FILES, HANDLERS, PAGES } from "../support/access/route-files";
import { ROUTES } from "../support/access/routes";

it("tests/support/access/routes.ts says who may call each page and each method of each route", () => {
  expect(Object.keys(ROUTES).sort()).toEqual([...PAGES, ...HANDLERS].sort());
});

it("there is no server action, which that table could not list", () => {
  expect(APP_FILES.filter((file) => readFileSync(file, "utf8").includes('"use server"'))).toEqual([]);
});
