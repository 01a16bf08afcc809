import { execSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "../support/browser";
import { apkgParts, zip } from "../support/import-files";
import { button, heading, press, startTurn } from "../support/projector";

// Through a shell, because npm and npx are batch files on Windows.
const run = (command: string, cwd = ".") => execSync(command, { cwd, encoding: "utf8", stdio: "pipe" });

const test = base.extend({
  installation: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const cwd = mkdtempSync(join(tmpdir(), "hat-package-"));
      try {
        run(`npm pack --pack-destination "${cwd}"`);
        const [tarball] = readdirSync(cwd);
        writeFileSync(join(cwd, "package.json"), "{}");
        run(`npm install --prefer-offline --no-audit --no-fund ./${tarball}`, cwd);
        const root = join("node_modules", "classroom-hat");
        const { bin } = JSON.parse(readFileSync(join(cwd, root, "package.json"), "utf8"));
        await use({ cwd, bin: join(root, bin["classroom-hat"]) });
      } finally {
        rmSync(cwd, { recursive: true, force: true });
      }
    },
    { scope: "worker", timeout: 600_000 },
  ],
});

test("the installed package serves a demo game and its report", async ({ page, app }) => {
  const missing: string[] = [];
  page.on("response", (response) => response.status() >= 400 && missing.push(response.url()));
  await page.goto("/");
  await button(page, "Play a demo game").click();
  await startTurn(page);
  await press(page, "ArrowRight", "Space", "e");
  await expect(heading(page, "1 word guessed")).toBeVisible();
  const report = await page.context().newPage();
  await expect(async () => {
    await report.goto(`${page.url().replace("/screen/", "/games/")}?private`);
    await expect(report.getByRole("table").first()).toContainText("Guessed", { timeout: 1000 });
  }).toPass({ timeout: 30_000 });
  expect(missing).toEqual([]);
  expect(app.output()).not.toMatch(/Installing|Building|Error/);
});

test("npx classroom-hat reads a text file and an Anki package", async ({ installation: { cwd } }) => {
  writeFileSync(join(cwd!, "words.txt"), "Hund\tdog\n");
  writeFileSync(join(cwd!, "words.apkg"), zip(await apkgParts("anki21b", [{ fields: ["Hund", "dog"] }])));
  for (const file of ["words.txt", "words.apkg"]) {
    const { words } = JSON.parse(run(`npx --no classroom-hat read ${file}`, cwd));
    expect(words).toMatchObject([{ term: "Hund", translation: "dog" }]);
  }
});
