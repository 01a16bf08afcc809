import { expect, it } from "vitest";
import { isHttps } from "@/lib/auth/is-https";

it.each([
  ["https", true],
  ["https, http", true],
  ["http, https", false],
  ["", false],
])("takes the browser's scheme from x-forwarded-proto: %s", (value, expected) => {
  expect(isHttps(new Headers({ "x-forwarded-proto": value }))).toBe(expected);
});
