import { randomUUID } from "node:crypto";
import type { Page } from "@playwright/test";
import { presetRules } from "../../lib/engine/presets";
import { Actor, firstSeen } from "../support/access/school";
import { PASSWORD, callApi, expect, faultsIn, makeAccount, test } from "../support/browser";
import { WORDS, button, heading, snap } from "../support/projector";

const anEmail = () => `${randomUUID().slice(0, 6)}@school.example`;

/** For API calls as whoever is signed in on the page. */
async function actorOn(page: Page, origin: string) {
  const actor = new Actor(origin);
  for (const { name, value } of await page.context().cookies()) actor.cookies.set(name, value);
  return actor;
}

/** One turn of Pairs, with these commands for its words in order. */
async function play(teacher: Actor, settings: object, marks: string[]) {
  const { id: gameId } = await teacher.do("POST", "/api/games", settings);
  const tableId = await firstSeen(teacher, gameId, ({ table }) => table?.id);
  const steps = [{ type: "start" }, ...marks.map((type, showing) => ({ type, showing })), { type: "finish" }];
  for (const step of steps) {
    const send = async () => {
      const commands = [{ id: randomUUID(), at: Date.now(), command: { turn: 0, ...step } }];
      const { answers } = await teacher.do("POST", `/api/tables/${tableId}/commands`, {
        hostId: null,
        commands,
      });
      return answers[0].refusal;
    };
    // The first word waits for the countdown.
    await expect.poll(send, { intervals: [300], timeout: 10_000 }).toBeNull();
  }
  return gameId;
}

test("co-teaching", { tag: "@both-databases" }, async ({ page, browser, app }) => {
  const context = await browser.newContext({ baseURL: app.url, locale: "en-GB", reducedMotion: "reduce" });
  const faults = faultsIn(context, app.url);
  const second = await context.newPage();
  await makeAccount(page);
  const weber = await actorOn(page, app.loopbackUrl);
  const entries = WORDS.slice(0, 4).map(([term, translation]) => ({ term, translation }));
  const details = { language: "de", translationLanguage: "en", entries };
  const { id: classId } = await weber.do("POST", "/api/classes", { name: "7b", students: ["Ana", "Bo"] });
  const { id: setId } = await weber.do("POST", "/api/sets", { title: "Tiere", ...details });

  const link = await test.step("a teacher starts a department, and makes a link", async () => {
    await page.goto("/classes");
    await expect(page.getByRole("navigation")).not.toContainText("Department");
    await page.getByRole("link", { name: "Start a department" }).click();
    await page.getByLabel("Name of the department").fill("Modern languages");
    await snap(page, "department-start");
    await button(page, "Start the department").click();
    await button(page, "Make an invitation link").click();
    await expect(page.getByText("This site sends no e-mail")).toBeVisible();
    return new URL(await page.getByLabel("Invitation link").inputValue()).pathname;
  });

  await test.step("a colleague with no account signs up, comes back and joins", async () => {
    await second.goto(link);
    await snap(second, "department-invitation", true);
    await second.getByRole("link", { name: "Create an account" }).click();
    await second.getByLabel("Your name").fill("Mr Okafor");
    await second.getByLabel("E-mail").fill(anEmail());
    await second.getByLabel("Password").fill(PASSWORD);
    await second.locator("main [type=submit]").click();
    await expect(button(second, "Join as Mr Okafor")).toBeEnabled();
    await callApi(second, "POST", "/api/sets", { title: "My animals", ...details });
    await callApi(second, "POST", "/api/classes", { name: "9a", students: ["Cy"] });
    await button(second, "Join as Mr Okafor").click();
    await expect(heading(second, "Modern languages")).toBeVisible();
  });
  const okafor = await actorOn(second, app.loopbackUrl);
  const rossi = new Actor(app.loopbackUrl);
  await rossi.do("POST", "/api/account", { name: "Ms Rossi", email: anEmail(), password: PASSWORD });
  await rossi.do("POST", link.replace("/invitation/", "/api/invitations/"));

  await test.step("she shares a class and a set", async () => {
    expect((await okafor.ask("GET", `/api/sets/${setId}`)).status).toBe(404);
    await weber.do("PATCH", "/api/sets", { ids: [setId], step: { kind: "share" } });
    await page.goto(`/classes/${classId}`);
    await expect(async () => {
      await button(page, "Teachers").click();
      await page.getByLabel("Mr Okafor").check({ timeout: 1000 });
    }).toPass();
    await snap(page, "department-class-teachers");
    await button(page, "Save").click();
    await expect(page.getByText("With Mr Okafor")).toBeVisible();
  });

  const gameId = await test.step("each plays, and they have one report", async () => {
    const { students } = (await okafor.do("GET", `/api/privacy/classes/${classId}`)).class;
    const settings = {
      setIds: [setId],
      classId,
      sides: [students.map(({ id }) => id)],
      firstStudentId: null,
      hatSize: null,
      preset: "standard",
      screenLocale: "en",
      rules: { ...presetRules("standard", "pairs", 2), hasWarmUp: false, hasPreview: false },
    };
    const [, his] = await Promise.all([
      play(weber, settings, ["guess", "guess", "guess", "guess"]),
      play(okafor, settings, ["guess", "guess", "guess", "foul"]),
    ]);
    await second.goto(`/reports?private&class=${classId}`);
    await expect(second.getByText("From 8 attempts.")).toBeVisible();
    const rows = second.getByRole("region", { name: "Words, hardest first" }).locator("tbody tr");
    await expect(rows.locator("td:nth-of-type(2)")).toHaveText(["2", "2", "2", "2"]);
    expect((await rows.locator("td:last-child").allInnerTexts()).sort(), "fouls").toEqual([
      "0",
      "0",
      "0",
      "1",
    ]);
    return his;
  });

  await test.step("a colleague who does not teach the class is refused, but has the set", async () => {
    for (const path of [`/classes/${classId}`, `/games/${gameId}`, `/api/games/${gameId}/stream?poll`])
      expect((await rossi.ask("GET", path)).status, path).toBe(404);
    expect((await rossi.do("GET", `/api/sets/${setId}`)).entries).toHaveLength(4);
  });

  await test.step("he leaves, and hands his own class over", async () => {
    await page.getByRole("link", { name: "Department" }).click();
    const classes = page.getByRole("region", { name: "All classes" }).getByRole("listitem");
    await expect(classes).toHaveText([/^7bMr Okafor and Ms Weber/, /^9aMr Okafor/]);
    await snap(page, "department", true);
    await second.getByRole("link", { name: "Department" }).click();
    await button(second, "Leave the department").click();
    await second.getByRole("combobox", { name: "9a" }).selectOption({ label: "Ms Weber" });
    await snap(second, "department-leave");
    await button(second, "Leave the department").click();
    await expect(second.getByRole("link", { name: "Start a department" })).toBeVisible();
    expect((await okafor.ask("GET", `/games/${gameId}`)).status).toBe(404);
    expect((await okafor.do("GET", "/api/privacy/account")).sets).toMatchObject([{ title: "My animals" }]);
    expect((await weber.do("GET", "/api/privacy/account")).classes).toMatchObject([
      { name: "7b", games: { length: 2 } },
      { name: "9a", students: [{ name: "Cy" }] },
    ]);
  });
  await context.close();
  expect(faults).toEqual([]);
});
