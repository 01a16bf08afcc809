import type { Browser, Page } from "@playwright/test";
import { APP_HOST, callApi, expect, expectAccessible, faultsIn, makeAccount, test } from "../support/browser";
import { LTI, Lms, OTHER_KEY, member } from "../support/lms";
import { button, snap } from "../support/projector";
import { PHONE, knowFlashcard } from "../support/review-page";

test.use({ settings: { LMS_PRIVATE_HOSTS: "127.0.0.1" } });

const WORDS = { title: "Tiere", language: "de", translationLanguage: "en" };
const tool = (page: Page) => page.frameLocator("iframe");
const toolButton = (page: Page, name: string | RegExp) => tool(page).getByRole("button", { name });

async function anLms() {
  const lms = await new Lms(async (address) =>
    (await fetch(address.replace(APP_HOST, "127.0.0.1"))).json(),
  ).start();
  lms.courses["7b"] = [
    member("weber", "Ms Weber", "Instructor"),
    member("bo", "Bo Li"),
    member("ana", "Ana <b>Silva"),
  ];
  return lms;
}

/** A browser that blocks third-party cookies. The LMS is at 127.0.0.1, which is another site than the app's. */
async function aBrowser(browser: Browser, appUrl: string, lms: Lms, options = {}) {
  const context = await browser.newContext(options);
  const [faults, page] = [faultsIn(context, appUrl), await context.newPage()];
  const session = await context.newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.setCookieControls", {
    enableThirdPartyCookieRestriction: true,
    disableThirdPartyCookieMetadata: true,
    disableThirdPartyCookieHeuristics: true,
  });
  return { page, faults: () => faults.filter((it) => !it.startsWith(`A request to ${lms.url}`)) };
}

async function inNewTab(page: Page, name: string) {
  const [tab] = await Promise.all([page.context().waitForEvent("page"), toolButton(page, name).click()]);
  return tab;
}

test("LTI launch @both-databases", async ({ app, browser }) => {
  const lms = await anLms();
  const teacher = await aBrowser(browser, app.url, lms);
  const student = await aBrowser(browser, app.url, lms, { viewport: PHONE });
  const { page } = teacher;
  await makeAccount(page);
  await callApi(page, "POST", "/api/sets", { ...WORDS, entries: [{ term: "der Hund", translation: "dog" }] });

  await test.step("the LMS registers itself with the address from the settings", async () => {
    await page.goto("/settings/lms");
    await page.getByLabel("Its name").fill("Moodle");
    await button(page, "Get its address").click();
    const address = await page.getByLabel("Registration address").inputValue();
    await snap(page, "lms-settings", true);
    await page.goto(`${lms.url}/add-tool?${new URLSearchParams({ address })}`);
    await toolButton(page, "Continue").click();
    await expect(page.getByRole("heading")).toHaveText("org.imsglobal.lti.close");
  });

  await test.step("the teacher links their account once, and picks a set in the frame", async () => {
    await page.goto(`${lms.url}/open?user=weber&course=7b`);
    const tab = await inNewTab(page, "Open Classroom Hat");
    await expect(tab.getByText("Ms Weber · German 7b")).toBeVisible();
    await snap(tab, "lms-link");
    await button(tab, "Link them").click();
    await expect(tab.getByRole("heading", { name: "Your account is linked" })).toBeVisible();
    await tab.close();
    await snap(page, "lms-frame-link");
    const [request] = await Promise.all([
      page.waitForRequest(/teach$/),
      toolButton(page, "Continue").click(),
    ]);
    expect(await request.headerValue("cookie"), "the frame has no cookies").toBeNull();
    await expect(tool(page).getByText("Class: German 7b. Students: 2.")).toBeVisible();
    await snap(page, "lms-frame-pick");
    await toolButton(page, /Tiere/).click();
    await expect(tool(page).getByRole("heading")).toHaveText("Added link-1");
  });

  await test.step("a student practises with no code, while the gradebook is away", async () => {
    await student.page.goto(`${lms.url}/open?user=ana&course=7b&link=link-1`);
    await expect(tool(student.page).getByText("Hello, Ana <b>Silva!")).toBeVisible();
    const tab = await inNewTab(student.page, "Start practising");
    await expect(tab.getByRole("heading", { level: 1 })).toHaveText("Tiere");
    lms.intercept = (path) => path.includes("/scores") && 503;
    await tab.getByRole("link", { name: "Practise" }).click();
    await knowFlashcard(tab);
    await expect.poll(() => lms.requests.join()).toContain("/scores");
    lms.intercept = undefined;
  });

  await test.step("the teacher sees the grade waiting, and it reaches the gradebook", async () => {
    await page.goto("/robots.txt");
    const [{ id }] = (await callApi(page, "GET", "/api/privacy/account")).body.classes;
    await page.goto(`/classes/${id}/review`);
    await expect(page.getByText("Grades waiting to be sent: 1. The LMS did not answer.")).toBeVisible();
    await snap(page, "lms-waiting", true);
    await button(page, "Update now").click();
    await expect(page.getByText("Grades sent: 1")).toBeVisible();
    expect(lms.scores).toMatchObject([
      { userId: "ana", column: "link-1", scoreGiven: 100, activityProgress: "Completed" },
    ]);
  });

  await test.step("a refusal is a page in the frame, in the language that the LMS names", async () => {
    const claims = lms.claims.bind(lms);
    lms.claims = (...args) => ({ ...claims(...args), [`${LTI}launch_presentation`]: { locale: "de_du" } });
    lms.deployment = "2";
    await page.goto(`${lms.url}/open?user=ana&course=7b&link=link-1`);
    await expect(tool(page).getByRole("alert")).toContainText("Das Deployment dieses Kurses (2)");
  });
  expect([...teacher.faults(), ...student.faults()]).toEqual([]);
  lms.stop();
});

test("an LMS is registered by hand, and its launches work in a window of their own @full", async ({
  app,
  browser,
}) => {
  const lms = await anLms();
  const { page, faults } = await aBrowser(browser, app.url, lms);
  const open = (query: string) =>
    page.goto(`${lms.url}/open?course=7b&target=_self&${query}`, { waitUntil: "commit" });
  await makeAccount(page);
  await callApi(page, "POST", "/api/classes", { name: "My 7b", students: ["Bo"] });
  for (const title of ["Tiere", "Été", ..."ABCDEFG"]) {
    await callApi(page, "POST", "/api/sets", {
      ...WORDS,
      title,
      entries: [{ term: "der Hund", translation: "dog" }],
    });
  }
  await callApi(page, "POST", "/api/lms", { name: "Schoology" });
  await page.goto("/settings/lms");
  await page.getByText("Or register by hand").click();
  const given = (label: string) => page.getByLabel(label).inputValue();
  lms.tool = {
    initiate_login_uri: await given("Login URL"),
    redirect_uris: [await given("Tool URL")],
    jwks_uri: await given("Tool’s keyset URL"),
  };
  const { issuer, clientId, authUrl, tokenUrl, keysUrl } = lms.details;
  await expect(button(page, "Save")).toBeEnabled();
  const typed = {
    Issuer: issuer,
    "Client ID": clientId,
    "Authentication request": authUrl,
    "LMS’s keyset": keysUrl,
    "Access token": "lms.example/token",
  };
  for (const [label, value] of Object.entries(typed)) await page.getByLabel(label).fill(value);
  await button(page, "Save").click();
  await expect(page.getByText("“lms.example/token” is not a public https address.")).toBeVisible();
  await page.getByLabel("Access token").fill(tokenUrl);
  await button(page, "Save").click();
  await expect(page.getByText("One step is left")).toBeVisible();
  await snap(page, "lms-by-hand", true);
  await expectAccessible(page);

  await open("user=weber");
  await expect(page.getByRole("alert")).toContainText("deployment (1) is not allowed yet");
  await snap(page, "lms-refusal");
  await page.goto("/settings/lms");
  await page.setViewportSize(PHONE);
  await snap(page, "lms-allow", true);
  await expect(button(page, "Get its address")).toBeEnabled();
  await button(page, "Allow").click();
  await expect(page.getByText("not allowed yet")).toBeHidden();

  await open("user=weber");
  const [tab] = await Promise.all([
    page.context().waitForEvent("page"),
    button(page, "Open Classroom Hat").click(),
  ]);
  await button(tab, "Link them").click();
  await expect(tab.getByText("Your account is linked")).toBeVisible();
  await button(page, "Continue").click();
  await expect(button(page, "My 7b")).toBeVisible();
  await snap(page, "lms-which-class");
  await expectAccessible(page);
  await button(page, "My 7b").click();
  await expect(page.getByText("Class: My 7b. Students: 2.")).toBeVisible();
  await snap(page, "lms-many-sets");
  await expectAccessible(page);
  await page.getByRole("searchbox").fill("ete");
  await page.getByRole("listitem").getByRole("button").click();
  await expect(page.getByRole("heading")).toHaveText("Added link-1");

  await open("user=weber&link=link-1");
  await expect(page.getByRole("link", { name: "See the class’s progress" })).toBeVisible();
  await snap(page, "lms-overview");
  // Reloading posts the same launch again.
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("already been used");
  const signed = lms.signed;
  lms.signed = (claims) => signed.call(lms, { ...claims, locale: "ar" }, OTHER_KEY);
  await open("user=bo&link=link-1");
  await expect(page.getByRole("alert")).toContainText("توقيع المنصة");
  await snap(page, "lms-refusal-ar");
  lms.signed = signed;

  await open("user=bo&link=link-1");
  await page.waitForURL("**/review/sets/*");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Été");
  expect(faults()).toEqual([]);
  lms.stop();
});
