import type { Page } from "@playwright/test";
import { PAGES } from "./access/route-files";
import { ROUTES, requestsFor } from "./access/routes";
import type { Actor } from "./access/school";
import { expect } from "./browser";
import { snap } from "./projector";

/** A request for each page of the app. Loading them all is slow, so a new check joins a sweep that exists. */
export function pagesOf(school) {
  const pages = requestsFor(
    school,
    Object.keys(ROUTES).filter((name) => PAGES.includes(name)),
  );
  expect(pages).toHaveLength(PAGES.length);
  return pages;
}

export async function actAs(page: Page, url: string, actor: Actor, locale: string) {
  const cookies = [...actor.cookies, ["hat-locale", locale]];
  // An open page would notice that its user has changed, and leave by itself.
  await page.goto("about:blank");
  await page.context().clearCookies();
  await page.context().addCookies(cookies.map(([name, value]) => ({ name, value, url })));
}

/** Opens one of `pagesOf` as someone who may see it, and returns the server's answer. */
export async function visit(page: Page, url: string, school, { name, path, may }, locale: string) {
  await actAs(page, url, school.actors[may.includes("visitor") ? "visitor" : may[0]], locale);
  const response = await page.goto(path);
  // The seat is a student's, and is sent on to its own page.
  if (name.includes("/remote/")) await page.waitForURL("**/play/*");
  await expect.soft(page.locator("h1").first(), name).toBeAttached();
  return response;
}

/** The page runs in its language's direction, and is no wider than the window. */
export async function expectLaidOut(page: Page, name: string, locale: string) {
  const found = () =>
    page.evaluate(() => ({ dir: document.dir, width: document.documentElement.scrollWidth }));
  await expect.soft
    .poll(found, { message: name, timeout: 5000 })
    .toEqual({ dir: locale === "ar" ? "rtl" : "ltr", width: page.viewportSize()!.width });
  await snap(page, `page-${locale}${name.slice(3).replace(/\W+/g, "-")}`, true);
}
