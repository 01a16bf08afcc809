import { readFile } from "node:fs/promises";
import { callApi, expect, expectAccessible, signUp, test } from "../support/browser";
import { snap } from "../support/projector";

test("a teacher looks through a starter topic, adds it, and plays it without doubling it @full", async ({
  page,
}) => {
  await signUp(page);
  await page.goto("/sets/library");
  await expect(page.getByText("model-written")).toBeVisible();
  await page.getByLabel("Words in").selectOption("German");
  await page.getByLabel("Translations in").selectOption("Russian");
  await expect(page.getByText("die Katze").first()).toBeVisible();
  await snap(page, "library");
  await page.getByLabel("Level").selectOption("B1");
  const animals = page.getByRole("region", { name: "Animals", exact: true });
  await expect(page.getByRole("region").first()).toContainText("B1");
  await expect(animals).toBeHidden();
  await page.getByLabel("Level").selectOption("A1");
  await page.getByLabel("Find a topic or a word").fill("кошка");
  await page.waitForURL(/search=/);
  await expect(animals).toContainText("die Katze");
  await expectAccessible(page);

  await animals.getByRole("button", { name: /See all \d+ words/ }).click();
  const words = page.getByRole("dialog").getByRole("listitem");
  await expect(words.filter({ hasText: "кошка" })).toContainText(/die Katze.*Tier/);
  await snap(page, "library-topic");
  await expectAccessible(page);
  await page.getByRole("dialog").getByRole("button", { name: "Add to your sets" }).click();
  await expect(page.getByRole("dialog").getByText("“Tiere” is in your sets.")).toBeVisible();

  await page.reload();
  await expect(animals.getByRole("button", { name: "Open your copy" })).toBeVisible();
  await animals.getByRole("button", { name: "Play now" }).click();
  await page.getByRole("button", { name: "Choose a class or another game" }).click();
  await page.waitForURL(/\/games\/new\?set=/);
  await page.goto("/sets");
  await expect(page.getByRole("link", { name: "Tiere", exact: true })).toHaveCount(1);
});

test("a teacher downloads a set, and nobody else can", async ({ page }) => {
  await signUp(page);
  const topic = { topic: "animals", language: "ru", translationLanguage: "en" };
  const { id } = (await callApi(page, "POST", "/api/library", topic)).body;
  await page.goto(`/sets/${id}`);
  const downloading = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export" }).click();
  await page.getByRole("menuitem", { name: /CSV/ }).click();
  const download = await downloading;
  expect(download.suggestedFilename()).toBe("Животные.csv");
  expect(await readFile(await download.path(), "utf8")).toContain("\r\nкошка,cat,");

  const refused = await callApi(page, "GET", `/api/sets/${id}/export?format=pdf`);
  expect(refused.body.error.message).toContain("csv, xlsx, anki, quizlet");

  await page.context().clearCookies();
  await signUp(page);
  expect((await callApi(page, "GET", `/api/sets/${id}/export?format=csv`)).status).toBe(404);
  expect((await page.goto(`/sets/${id}/print`))?.status()).toBe(404);
});
