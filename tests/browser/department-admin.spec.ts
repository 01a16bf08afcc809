import { randomUUID } from "node:crypto";
import type { Page } from "@playwright/test";
import { APP_HOST, PASSWORD, callApi, expect, expectAccessible, test as base } from "../support/browser";
import { unreadableText } from "../support/cut-off-text";
import { mailServer } from "../support/mail-server";
import { button, heading, snap } from "../support/projector";

/** An installation with a mail server, where only the school's addresses may sign up. */
const test = base.extend({
  mail: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const mail = await mailServer();
      await use(mail);
      await mail.close();
    },
    { scope: "worker" },
  ],
  settings: [
    ({ mail }, use) =>
      use({
        PUBLIC_URL: `http://${APP_HOST}`,
        SIGN_UP: "school.example",
        SMTP_URL: mail.url,
        MAIL_FROM: "hat@school.example",
      }),
    { scope: "worker" },
  ],
});

const anEmail = (name: string) => `${name}.${randomUUID().slice(0, 4)}@school.example`;
/** The public address has no port, so a mailed link is followed by its path. */
const pathIn = ({ link }) => link.replace(`http://${APP_HOST}`, "");

async function finishSignUp(page: Page, mail, email: string, name: string) {
  await page.goto(pathIn(mail.mailTo(email).at(-1)));
  await page.getByLabel("Your name").fill(name);
  await page.getByLabel("Password").fill(PASSWORD);
  await button(page, "Create account").click();
}

test("an admin invites by e-mail where sign-up is restricted, changes roles and removes a member @full", async ({
  page,
  browser,
  app,
  mail,
}) => {
  const [weber, okafor] = [anEmail("weber"), anEmail("okafor")];
  await page.goto("/robots.txt");
  await callApi(page, "POST", "/api/account/links", { email: weber, purpose: "signUp" });
  await finishSignUp(page, mail, weber, "Ms Weber");
  await page.waitForURL("/games");
  await callApi(page, "POST", "/api/department", { name: "Modern languages" });
  await page.goto("/department");
  await page.getByLabel("Or invite by e-mail").fill(okafor);
  await button(page, "Send").click();
  await expect(button(page, `Withdraw: ${okafor}`)).toBeVisible();
  await snap(page, "department-mailed", true);

  const context = await browser.newContext({ baseURL: app.url, locale: "en-GB" });
  const second = await context.newPage();
  const invitation = pathIn(mail.mailTo(okafor)[0]);
  await second.goto(invitation);
  await second.getByRole("link", { name: "Create an account" }).click();
  await second.getByLabel("E-mail").fill(okafor);
  await button(second, "Send me a link").click();
  await expect.poll(() => mail.mailTo(okafor)).toHaveLength(2);
  await finishSignUp(second, mail, okafor, "Mr Okafor");
  await button(second, "Join as Mr Okafor").click();
  await expect(heading(second, "Modern languages")).toBeVisible();
  await snap(second, "department-member", true);
  await second.goto(invitation);
  await expect(heading(second, "This invitation no longer works")).toBeVisible();
  const ids = [];
  for (const name of ["7a", "8b", "10c"])
    ids.push((await callApi(second, "POST", "/api/classes", { name, students: ["Zeynep"] })).body.id);
  await second.goto(`/classes/${ids[0]}`);

  await page.reload();
  await expect(button(page, "Make an invitation link")).toBeEnabled();
  expect(await page.content()).not.toContain("Zeynep");
  const choose = async (name: string, item: string) => {
    await button(page, `More for ${name}`).click();
    await page.getByRole("menuitem", { name: item }).click();
  };
  await choose("Ms Weber", "Make an ordinary member");
  await expect(page.getByRole("main").getByRole("alert")).toContainText("A department needs an admin");
  await choose("Mr Okafor", "Make an admin");
  await expect(page.getByText("Admin", { exact: true })).toHaveCount(2);
  await expectAccessible(page);

  await page.setViewportSize({ width: 360, height: 640 });
  await choose("Mr Okafor", "Remove from the department");
  await page.getByLabel("All of them").selectOption({ label: "Ms Weber" });
  await expectAccessible(page);
  expect(await unreadableText(page)).toEqual([]);
  await snap(page, "department-remove");
  await button(page, "Remove from the department").click();
  await expect(page.getByRole("region", { name: "All classes" }).getByRole("link")).toHaveText([
    "7a",
    "8b",
    "10c",
  ]);

  await expect(second.getByText("Zeynep")).toBeVisible();
  await second.evaluate(() => void dispatchEvent(new Event("focus")));
  await expect(heading(second, "Nothing in this hat")).toBeVisible();
  await context.close();
});
