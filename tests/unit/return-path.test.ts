import { expect, it } from "vitest";
import { returnPath, withReturnPath } from "@/lib/auth/return-path";

it("returns to a page of the app after signing in", () => {
  expect(returnPath("/share/a-B_1")).toBe("/share/a-B_1");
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
  "?//other.example",
  "/reports?a\r\nb",
])("does not go to %j", (given) => expect(returnPath(given)).toBeUndefined());

it("carries a page with its filter through another address", () => {
  const asked = "/reports?class=7&topic=F%C3%BC+x";
  const { searchParams } = new URL(withReturnPath("/sign-in?error=closed", asked), "http://hat.test");
  expect([searchParams.get("error"), returnPath(searchParams.get("next"))]).toEqual(["closed", asked]);
  expect(withReturnPath("/sign-in", "//other.example")).toBe("/sign-in");
});
