import type { Page } from "@playwright/test";
import { expect, expectAccessible, signUp, test } from "../support/browser";
import { apkgParts, encode, zip } from "../support/import-files";

async function chooseFile(page: Page, name: string, bytes: Uint8Array) {
  const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(bytes) };
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Choose a file" }).click();
  await (await chooser).setFiles(file);
}

const cell = (page: Page, name: string) => page.getByRole("textbox", { name, exact: true });

test("import a word list", async ({ page }) => {
  await signUp(page);
  await page.goto("/sets/import");
  await chooseFile(page, "words.csv", Buffer.from("%PDF-1.7\n"));
  await expect(page.getByText("This file is damaged or incomplete.")).toBeVisible();

  const list = "English;French\r\nheart;le cœur\r\nsummer;l’été\r\ndoor;\r\nheart;le cœur\r\n";
  await chooseFile(page, "Unit_3.csv", encode(list, "windows-1252"));
  await expect(page.getByRole("heading", { name: "2 words found" })).toBeVisible();
  await expect(page.getByRole("main").getByRole("alert")).toBeHidden();
  await expect(page.getByLabel("Encoding")).toHaveValue("windows-1252");
  await expect(page.getByLabel("Separator")).toHaveValue("semicolon");
  await expect(cell(page, "Word, row 2")).toHaveValue("le cœur");
  await page.getByRole("button", { name: "Swap sides" }).click();
  await expect(cell(page, "Word, row 2")).toHaveValue("heart");
  await page.getByRole("button", { name: "Swap sides" }).click();

  await page.getByLabel("Show only the 2 rows to check").check();
  await expect(page.getByText("Row 4: This row has no word")).toBeVisible();
  await expect(page.getByText("Row 5: “le cœur” is a duplicate of row 2")).toBeVisible();
  await expectAccessible(page);
  await cell(page, "Word, row 4").pressSequentially("la porte");
  await page.getByRole("button", { name: "Import 3 words" }).click();
  await expect(page.getByText("3 words added")).toBeVisible();
  await expect(page.getByRole("link", { name: "Play with Unit 3" })).toHaveAttribute(
    "href",
    /^\/games\/new\?set=/,
  );
  await expectAccessible(page);

  await page.getByRole("button", { name: "Import another list" }).click();
  await page.getByLabel("Import into").selectOption("Unit 3");
  await page.getByLabel("Paste your list").fill("le cœur - heart\nla porte - door, gate\nle lit - bed");
  await page.getByRole("button", { name: "Import 3 words" }).click();
  await expect(page.getByText(/^1 word (added|updated|unchanged)$/)).toHaveCount(3);
  await page.getByRole("link", { name: "Unit 3", exact: true }).click();
  await expect(page.getByText("door, gate")).toBeVisible();
});

test("an Anki package becomes a set for each deck", async ({ page }) => {
  await signUp(page);
  await page.goto("/sets/import");
  const parts = await apkgParts("anki21b", [
    { fields: ["<b>el mar</b>", "sea"] },
    { fields: ["el pan", "bread"], deck: 2 },
  ]);
  await chooseFile(page, "deck.apkg", zip(parts));
  await expect(cell(page, "Word, row 1")).toHaveValue("el mar");
  await page.getByLabel("Import into").selectOption("2 sets, one for each topic");
  await page.getByRole("button", { name: "Import 2 words" }).click();
  await expect(page.getByRole("link", { name: /^(Nature|Food)$/ })).toHaveCount(2);
});

test("a list of 5,000 words keeps only the rows in view in the page @full", async ({ page }) => {
  await signUp(page);
  await page.goto("/sets/import");
  const rows = Array.from({ length: 5001 }, (_, at) => `das Wort ${at + 1}\tthe word ${at + 1}`);
  await chooseFile(page, "long.txt", Buffer.from(rows.join("\n")));
  await expect(page.getByText("A set can have at most 5,000 words")).toBeVisible();
  await page.getByLabel("Use row 1", { exact: true }).uncheck();
  await page
    .getByRole("table")
    .locator("..")
    .evaluate((box) => box.scrollTo(0, box.scrollHeight));
  await expect(cell(page, "Word, row 5001")).toHaveValue("das Wort 5001");
  expect(await page.getByRole("row").count()).toBeLessThan(50);
  await page.getByRole("button", { name: "Import 5,000 words" }).click();
  await expect(page.getByText("5,000 words added")).toBeVisible();
});
