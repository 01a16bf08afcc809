import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { QUICK_HASHES, launch } from "../support/app-server";
import { APP_HOST, callApi, expect } from "../support/browser";
import { copyEmptyCluster } from "../support/empty-pglite";
import { freePort } from "../support/free-port.mjs";
import { identityProvider } from "../support/identity-provider";
import { expectHandy } from "../support/phones";
import { button, heading, snap } from "../support/projector";
import { PHONE, assignWords } from "../support/review-page";
import { test as base } from "../support/server-errors";

/** An installation with one provider, where anyone may sign up as a teacher. */
const test = base.extend({
  school: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const port = await freePort();
      const url = `http://${APP_HOST}:${port}`;
      const provider = await identityProvider(`${url}/api/auth/callback/google`, { claimsInIdToken: true });
      const folder = mkdtempSync(join(tmpdir(), "hat-data-"));
      await copyEmptyCluster(folder);
      const settings = { PORT: String(port), HAT_DATA_DIR: folder, PUBLIC_URL: url };
      const server = launch({ ...QUICK_HASHES, ...settings, ...provider.settings("GOOGLE") });
      await server.ready();
      await use({ url, provider });
      await server.stop();
      provider.close();
      rmSync(folder, { recursive: true, force: true });
    },
    { scope: "worker", timeout: 180_000 },
  ],
  baseURL: ({ school }, use) => use(school.url),
  child: async ({ browser, school }, use) => {
    school.provider.nextPerson({ sub: randomUUID(), email: "ana@gmail.com", email_verified: true });
    const context = await browser.newContext({ viewport: PHONE });
    await use(await context.newPage());
    await context.close();
  },
});

const ENTRIES = [{ term: "der Hund", translation: "dog" }];
const link = (page: Page, name: string) => page.getByRole("link", { name });
const greeting = (page: Page, name: string) => heading(page, new RegExp(`Hi, .?${name}`));
const alert = (page: Page) => page.getByRole("main").getByRole("alert");

test("a child with no card shows a code, the teacher links it, and unlinking signs the child out @full", async ({
  page,
  child,
}) => {
  const { classId, setId } = await assignWords(page, ENTRIES);
  await child.goto(`/review/sets/${setId}`);
  await expectHandy(child, "school-sign-in");
  await link(child, "Continue with Google").click();
  const code = await child.locator("[data-link-code]").innerText();
  await expectHandy(child, "school-code");

  await page.goto(`/classes/${classId}/review`);
  await link(page, "Sign-in without a card").click();
  await button(page, "Link account: Ana").click();
  await page.getByLabel("The code on the student’s screen").fill("XXX");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("No student is waiting");
  await page.getByLabel("The code on the student’s screen").fill(code);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("listitem", { name: "Ana" })).toContainText("Google, linked by a teacher");
  await snap(page, "school-teacher", true);

  await button(child, "7b Ana").click();
  await expect(heading(child, "Tiere")).toBeVisible();
  expect((await callApi(child, "GET", "/api/privacy/account")).status).toBe(401);
  expect(JSON.stringify(await callApi(page, "GET", "/api/privacy/account"))).not.toContain("gmail");
  // The address is still free, so the child's sign-in made no teacher's account.
  const teacher = { name: "A", email: "ana@gmail.com", password: "a long password" };
  expect((await callApi(child, "POST", "/api/account", teacher)).status).toBe(200);

  await button(page, "Unlink: Ana").click();
  await button(page, "Unlink").click();
  await expect(page.getByText("Accounts linked: 0 of 2")).toBeVisible();
  await child.reload();
  await expect(link(child, "Continue with Google")).toBeVisible();
});

test("a card links an account, which then opens two teachers' classes @full", async ({ page, child }) => {
  const german = await assignWords(page, ENTRIES);
  await page.goto("about:blank");
  await page.context().clearCookies();
  const french = await assignWords(page, ENTRIES);
  await callApi(page, "PATCH", `/api/classes/${french.classId}`, { name: "French" });

  await child.goto(`/review/card/${german.codes[0]}`);
  await snap(child, "school-offer", true);
  await link(child, "Link Google").click();
  await expect(child.getByText("Your school account is linked.")).toBeVisible();
  await link(child, "Add another class").click();
  await expect(heading(child, "Show this code to your teacher")).toBeVisible();
  await child.getByLabel("Your code").fill(german.codes[1]);
  await button(child, "Open my words").click();
  await expect(alert(child)).toContainText("linked to someone else in the class");
  await child.getByLabel("Your code").fill(french.codes[1]);
  await button(child, "Open my words").click();
  await expect(greeting(child, "Bo")).toBeVisible();
  await expectHandy(child, "school-two-classes");
  await button(child, "7b").click();
  await expect(greeting(child, "Ana")).toBeVisible();

  await button(child, "Sign out").click();
  await link(child, "Continue with Google").click();
  await expect(heading(child, "Choose your class")).toBeVisible();
  await expectHandy(child, "school-choose");
  await button(child, "French Bo").click();
  await expect(greeting(child, "Bo")).toBeVisible();
  await button(child, "Sign out").click();
  await expect(link(child, "Continue with Google")).toBeVisible();
  expect((await callApi(child, "GET", "/api/review/school")).status).toBe(401);
});

test("cancelling at the provider says so, and a shared tablet is offered no account @full", async ({
  child,
  school,
}) => {
  school.provider.nextPerson(null);
  await child.goto("/review");
  await link(child, "Continue with Google").click();
  await expect(alert(child)).toContainText("did not finish");
  await child.getByLabel("This is a shared tablet").check();
  await expect(link(child, "Continue with Google")).toHaveCount(0);
  await child.goto("/api/review/school/google");
  await expect(child).toHaveURL(`${school.url}/review`);
});
