import type { Page } from "@playwright/test";
import { connect } from "node:net";
import { callApi, expect, expectAccessible, signUp, test } from "../support/browser";

async function chooseFile(page: Page, name: string, lines: string[]) {
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Choose a file" }).click();
  await (await chooser).setFiles({ name, mimeType: "text/csv", buffer: Buffer.from(lines.join("\n")) });
}

async function addSet(page: Page, title: string, language: string, pairs: string[]) {
  const entries = pairs.map((pair) => ({ term: pair.split("=")[0], translation: pair.split("=")[1] }));
  await callApi(page, "POST", "/api/sets", { title, language, translationLanguage: "en", entries });
}

test("a changed file shows what it will do, and doubles nothing @full", async ({ page }) => {
  await signUp(page);
  await addSet(page, "Food", "es", ["pan=bread", "queso=cheese", "mesa=table", "sal=salt"]);
  await addSet(page, "Home", "es", ["ventanna=window", "puerta=door"]);
  await addSet(page, "Tiere", "de", ["der Hund=dog"]);
  await page.goto("/sets/import");
  await chooseFile(page, "Year 7.csv", [
    "Topic;Word;Translation",
    "food;Pan;bread",
    ";queso;cheese",
    ";leche;milk",
    "Home;ventana;window",
    ";puerta;door",
    ";mesa;table",
  ]);
  const changes = page.getByRole("region", { name: "What this import will do" });
  await expect(changes.getByRole("checkbox", { name: /ventanna.*ventana/ })).toBeChecked();
  await expect(changes.getByRole("checkbox", { name: /mesa.*moves from “Food” to “Home”/ })).toBeChecked();
  await expect(page.getByLabel("Import into")).toHaveValue("topics");
  await expect(
    page.getByText("New: 1 · Changed: 3 · Same as before: 2 · Not in this list, but kept: 1"),
  ).toBeVisible();
  await changes.getByText("Your set “Food”").click();
  await expect(changes.getByText("sal (salt)")).toBeVisible();
  await expectAccessible(page);
  await changes.getByRole("checkbox", { name: /mesa/ }).uncheck();
  await expect(
    page.getByText("New: 2 · Changed: 2 · Same as before: 2 · Not in this list, but kept: 2"),
  ).toBeVisible();
  await page.getByRole("button", { name: "Import 6 words" }).click();
  await expect(page.getByText("1 word added")).toHaveCount(2);
  await expect(page.getByText("1 word updated")).toHaveCount(2);
  await expect(page.getByRole("link", { name: /^(Food|Home)$/ })).toHaveCount(2);
});

test("a file larger than a request is saved, also after a part of it was lost @full", async ({ page }) => {
  await signUp(page);
  await page.goto("/sets/import");
  const long = "Das ist ein langer Satz. ".repeat(39);
  const rows = Array.from({ length: 2200 }, (_, at) => `das Wort ${at};the word ${at};${long};${long}`);
  await chooseFile(page, "Long.csv", ["German;English;Definition;Example", ...rows]);
  let parts = 0;
  await page.route("**/api/sets/import", (route) => (++parts === 2 ? route.abort() : route.continue()));
  await page.getByRole("button", { name: "Import 2,200 words" }).click();
  await expect(page.getByText("Only part of the list is saved.")).toBeVisible({ timeout: 30_000 });
  await page.getByRole("button", { name: "Import 2,200 words" }).click();
  await expect(page.getByText(/^1,\d{3} words unchanged$/)).toBeVisible({ timeout: 30_000 });
  await page.goto("/sets");
  await expect(page.getByText("2,200 words")).toHaveCount(1);
});

test("a connection goes on serving after a body was refused as too large", async ({ app }) => {
  const socket = connect(Number(new URL(app.loopbackUrl).port), "127.0.0.1");
  let answers = "";
  socket.on("data", (chunk) => (answers += String(chunk)));
  const body = "x".repeat(5_000_000);
  socket.write(
    `POST /api/session HTTP/1.1\r\nHost: localhost\r\nContent-Length: ${body.length}\r\n\r\n${body}`,
  );
  socket.write("GET /api/health HTTP/1.1\r\nHost: localhost\r\n\r\n");
  await expect.poll(() => answers.match(/HTTP\/1\.1 \d+/g)).toEqual(["HTTP/1.1 413", "HTTP/1.1 200"]);
  socket.destroy();
});
