import { expect, it } from "vitest";
import { nextPath } from "@/app/(visitor)/next-path";

it("returns to a page of the app after signing in", () => {
  expect(nextPath("/share/a-B_1")).toBe("/share/a-B_1");
});

it.each([
  null,
  "",
  "https://other.example",
  "//other.example",
  "/\\other.example",
  "/\t/other",
  "/.//other",
  "javascript:1",
])("does not go to %j", (given) => expect(nextPath(given)).toBeUndefined());
