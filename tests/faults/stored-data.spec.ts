import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { callApi, expect } from "../support/browser";
import { tap, test } from "../support/phones";
import { button, heading, press, scores, word } from "../support/projector";
import { PNG } from "../support/picture";
import { succeeds } from "./support/school";

const FOLDER = "tests/stored-data";
const BACKUPS = readdirSync(FOLDER).filter((name) => name.endsWith(".hatbackup"));

test("the first stored data is still there to be tested", () => {
  expect(BACKUPS).toContain("0.1.0.hatbackup");
});

for (const backup of BACKUPS) {
  test(
    `the data of ${backup} opens, and its games go on`,
    { tag: "@both-databases" },
    async ({ page, phone, app }) => {
      const facts = JSON.parse(readFileSync(join(FOLDER, backup.replace("hatbackup", "json")), "utf8"));
      const { email, password, finished, paused, withDevice } = facts;
      await app.kill();
      await succeeds(app.settings, "restore", join(FOLDER, backup)).finally(app.start);

      await page.goto("/sign-in");
      expect((await callApi(page, "POST", "/api/session", { email, password })).status).toBe(200);
      const picture = async (id) => [
        ...new Uint8Array(await (await fetch(`/api/pictures/${id}`)).arrayBuffer()),
      ];
      expect(await page.evaluate(picture, facts.pictureId)).toEqual([...PNG]);
      await page.goto(`/games/${finished.id}?private`);
      await expect(page.getByRole("row").filter({ hasText: finished.missed }).first()).toBeVisible();

      await test.step("a paused turn goes on, and undo reaches back into the stored log", async () => {
        await page.goto(`/screen/${paused.id}`);
        await expect(scores(page)).toHaveText(paused.scores);
        await press(page, "Space");
        await expect(word(page)).toHaveText(paused.inPlay);
        await press(page, "ArrowRight", "Space", "e");
        await expect(heading(page, "2 words guessed")).toBeVisible();
        await expect(async () => {
          await press(page, "u");
          await expect(scores(page)).toHaveText([/2$/, /0$/], { timeout: 500 });
        }).toPass();
      });

      await test.step("a device still has its seat, and a student's card still works", async () => {
        await page.goto(`/screen/${withDevice.id}`);
        await expect(button(page, "Teacher")).toBeVisible();
        const device = await phone();
        await device.context().addCookies(withDevice.cookies.map((cookie) => ({ ...cookie, url: app.url })));
        await device.goto(`/play/${withDevice.id}`);
        await tap(device, "Start", "Guessed");
        await expect(scores(page)).toHaveText([/1$/, /1$/]);
        await device.goto("/review");
        await device.getByLabel("Your code").fill(facts.studentCode);
        await button(device, "Open my words").click();
        await expect(device.getByText("Ana").first()).toBeVisible();
      });
    },
  );
}
