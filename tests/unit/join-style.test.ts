import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { JOIN_COLOURS, JOIN_STYLE } from "@/app/(student)/join/join-style";

test("the join pages have the theme's colours", () => {
  const theme = readFileSync("app/theme.css", "utf8");
  for (const [name, colour] of Object.entries(JOIN_COLOURS))
    expect(theme).toContain(`--color-${name}: ${colour};`);
});

test("set-up has copied every font that they name", () => {
  const fonts = JOIN_STYLE.match(/\/fonts\/[\w.-]+/g)!;
  expect(fonts).toContain("/fonts/nunito-latin-wght-normal.woff2");
  expect(fonts.filter((path) => !existsSync(`public${path}`))).toEqual([]);
});
