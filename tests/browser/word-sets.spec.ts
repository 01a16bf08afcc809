import type { Page } from "@playwright/test";
import type { Entry } from "@/lib/sets/entry";
import { callApi, expect, expectAccessible, signUp, test } from "../support/browser";

async function makeSet(page: Page, pairs: string[], details = {}) {
  const entries = pairs.map((pair) => ({ term: pair.split("=")[0], translation: pair.split("=")[1] }));
  const set = { title: "Tiere", language: "de", translationLanguage: "en", entries, ...details };
  return (await callApi(page, "POST", "/api/sets", set)).body.id as string;
}

async function open(page: Page, id: string) {
  await page.goto(`/sets/${id}`);
  await expect(page.getByLabel("Term, row 1")).toBeFocused();
}

async function stored(page: Page, id: string): Promise<Entry[]> {
  await expect(page.getByText("All changes saved")).toBeVisible();
  return (await callApi(page, "GET", `/api/sets/${id}`)).body.entries;
}

const storedPairs = async (page: Page, id: string) =>
  (await stored(page, id)).map(({ term, translation }) => `${term}=${translation}`);
const cell = (page: Page, text: string) => page.getByRole("gridcell").filter({ hasText: text });

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Types over a cell. */
async function retype(page: Page, from: string, to: string) {
  await cell(page, from).click();
  await page.keyboard.type(`${to}\n`);
}

function paste(page: Page, text: string) {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.activeElement!.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);
}

test("a teacher makes a set from a pasted list @full", async ({ page }) => {
  await signUp(page);
  await page.goto("/sets");
  await expect(page.getByText("Put some words in the hat")).toBeVisible();
  await page.getByRole("link", { name: "New set" }).click();
  await page.getByLabel("Title").fill("Tiere");
  await page.getByLabel("Language of the words").selectOption("German");
  await page
    .getByLabel("Words", { exact: true })
    .fill("der Hund - dog\ndie Katze - cat, kitty\nder Hund - dog");
  await expect(page.getByRole("heading", { name: "2 words understood" })).toBeVisible();
  await expect(page.getByText(/duplicate of row 1/)).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Save and edit" }).click();
  await expect(cell(page, "cat, kitty")).toBeVisible();

  await page.goto("/sets/new");
  await expect(page.getByLabel("Language of the words")).toHaveValue("de");
  await page.getByLabel("Title").fill("حيوانات");
  await page.getByLabel("Language of the words").selectOption("Another language…");
  await page.getByLabel("Language code").fill("ar_eg");
  await page.getByLabel("Language of the translations").selectOption("No translations");
  await page.getByLabel("Words", { exact: true }).fill("كلب - حيوان ينبح\nقطة - حيوان يموء");
  await page.getByRole("button", { name: "Save and edit" }).click();
  await expect(page.getByLabel("Term, row 1")).toHaveAttribute("dir", "rtl");
  await expect(page.getByRole("columnheader", { name: "Translation" })).toHaveCount(0);
  await press(page, "ArrowRight");
  await expect(page.getByLabel("Definition, row 1")).toHaveValue("حيوان ينبح");
});

test("a teacher edits a set by keyboard, as in a spreadsheet @full", async ({ page, context }) => {
  await signUp(page);
  const id = await makeSet(page, []);
  await open(page, id);
  for (const text of "Hund\tdog\nKatze\tcat\tKatzen miauen\n".split(/(\t)/)) {
    await (text === "\t" ? page.keyboard.press("Tab") : page.keyboard.type(text));
  }
  await page.getByRole("button", { name: "1 row to check" }).click();
  await expect(page.getByText("“Katzen” gives the term away")).toBeVisible();
  await expectAccessible(page);
  await press(page, "Delete", "Control+End");

  // The Enter that ends a composition stays in the cell.
  const input = await context.newCDPSession(page);
  await input.send("Input.imeSetComposition", { text: "ねこ", selectionStart: 2, selectionEnd: 2 });
  await input.send("Input.dispatchKeyEvent", {
    type: "rawKeyDown",
    key: "Enter",
    windowsVirtualKeyCode: 229,
  });
  await input.send("Input.insertText", { text: "猫" });
  await expect(page.getByLabel("Term, row 3")).toHaveValue("猫");
  await press(page, "Enter");

  await paste(page, "Kuh\tcow\r\nMaus\tmouse\r\n");
  const all = ["Hund=dog", "Katze=cat", "猫=", "Kuh=cow", "Maus=mouse"];
  expect(await storedPairs(page, id)).toEqual(all);
  await press(page, "Control+z");
  expect(await storedPairs(page, id)).toEqual(all.slice(0, 3));
  await press(page, "Control+y");
  expect(await storedPairs(page, id)).toEqual(all);

  await press(
    page,
    "Control+Home",
    "Shift+ArrowDown",
    "Shift+ArrowRight",
    "Control+x",
    "Control+End",
    "Control+v",
  );
  await page.getByRole("button", { name: "Edit 2 rows" }).press("Enter");
  await page.getByRole("menuitem", { name: "Mark as hard" }).press("Enter");
  await expect(page.getByLabel("Term, row 6")).toBeFocused();
  await press(page, "F2", "e", "Enter", "x", "Escape");
  expect((await stored(page, id)).map(({ term, level }) => `${term} ${level}`)).toEqual([
    "猫 simple",
    "Kuh simple",
    "Maus simple",
    "Hunde hard",
    "Katze hard",
  ]);

  await press(page, "Control+f");
  await page.keyboard.type("MOUSE\n");
  await press(page, "Escape");
  await expect(page.getByLabel("Translation, row 5")).toBeFocused();
  await press(page, "Escape", "Shift+Tab");
  await expect(page.getByRole("button", { name: "Keys" })).toBeFocused();

  await page.getByRole("button", { name: "Replace" }).press("Enter");
  await page.getByLabel("Text to replace").fill("mouse");
  await page.getByLabel("Replace it with").fill("mice");
  await press(page, "Enter");
  await expect(page.getByLabel("Translation, row 5")).toBeFocused();
  expect(await storedPairs(page, id)).toContain("Maus=mice");
});

test("changes survive a lost connection and a reload @full", async ({ page }) => {
  await signUp(page);
  const id = await makeSet(page, ["Hund=dog"]);
  await open(page, id);
  await page.route("**/api/sets/**", (route) => route.abort());
  await retype(page, "dog", "hound");
  await expect(page.getByText("No connection. Your changes wait in this browser.")).toBeVisible();
  await press(page, "Home");
  await page.keyboard.type("Katze");
  await page.reload();
  await expect(cell(page, "hound")).toBeVisible();
  await expect(page.getByText("No connection.")).toBeVisible();
  await page.unrouteAll();
  expect(await storedPairs(page, id)).toEqual(["Hund=hound", "Katze="]);
});

test("two tabs never overwrite each other unasked @full", async ({ page, context }) => {
  await signUp(page);
  const id = await makeSet(page, ["Hund=dog", "Katze=cat"]);
  const other = await context.newPage();
  await open(other, id);
  await open(page, id);
  await retype(page, "dog", "hound");
  await retype(page, "Katze", "Kater");
  await stored(page, id);

  await retype(other, "dog", "pup");
  await expect(other.getByText("Another tab has changed 1 thing")).toBeVisible();
  await expectAccessible(other);
  expect(await storedPairs(page, id)).toEqual(["Hund=hound", "Kater=cat"]);
  await other.getByRole("button", { name: "This tab: pup" }).click();
  expect(await storedPairs(other, id)).toEqual(["Hund=pup", "Kater=cat"]);
});

test("a colleague signs up and takes a copy with its pictures @full", async ({ page, context }) => {
  await signUp(page);
  const id = await makeSet(page, ["Hund=dog", "Katze=cat", "Kuh=cow"]);
  await open(page, id);
  const choosing = page.waitForEvent("filechooser");
  await press(page, "Tab", "Tab", "Tab", "Tab", "Space");
  await (await choosing).setFiles({ name: "a.png", mimeType: "image/png", buffer: Buffer.from("<svg/>") });
  await expect(page.getByText("That file is not a picture")).toBeVisible();

  // Noise, which is as hard to shrink as a picture gets.
  const dataTransfer = await page.evaluateHandle(async () => {
    const canvas = new OffscreenCanvas(1000, 1000);
    const pixels = Uint8ClampedArray.from({ length: 4e6 }, (_, index) => (Math.sin(index) * 1e6) & 255);
    canvas.getContext("2d")!.putImageData(new ImageData(pixels, 1000), 0, 0);
    const transfer = new DataTransfer();
    transfer.items.add(new File([await canvas.convertToBlob()], "photo.png", { type: "image/png" }));
    return transfer;
  });
  await cell(page, "Kuh").dispatchEvent("drop", { dataTransfer });
  await page.evaluate((clipboardData) => {
    document.activeElement!.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, dataTransfer);
  await expect(page.getByRole("grid").locator("img")).toHaveCount(2);
  expect((await stored(page, id)).map(({ pictureId }) => Boolean(pictureId))).toEqual([true, false, true]);

  await page.getByRole("button", { name: "Share" }).click();
  await expect(page.getByText("may not be reachable")).toBeVisible();
  await page.getByRole("button", { name: "Make a link" }).click();
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await page.getByRole("button", { name: "Copy" }).click();
  await expect(page.getByText("Copied.")).toBeVisible();
  await expectAccessible(page);

  const owner = await context.cookies();
  await context.clearCookies();
  await page.goto(link);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Sign in to take a copy" }).click();
  await expect(page).toHaveURL(/sign-in/);
  await page.getByRole("main").getByRole("link").click();
  await page.getByLabel("Your name").fill("Mr Okafor");
  await page.getByLabel("E-mail").fill(`${id}@school.example`);
  await page.getByLabel("Password").fill("another password");
  await page.getByRole("button", { name: "Create account" }).click();
  await page.getByRole("button", { name: "Take a copy" }).click();
  await expect(page.getByRole("img", { name: "Kuh" })).not.toHaveJSProperty("naturalWidth", 0);
  expect(page.url()).not.toContain(id);

  await context.addCookies(owner);
  await open(page, id);
  await page.getByRole("button", { name: "Share" }).click();
  await page.getByRole("button", { name: "Stop sharing" }).click();
  await expect(page.getByRole("button", { name: "Make a link" })).toBeVisible();
  await page.goto(link);
  await expect(page.getByText("This link no longer works")).toBeVisible();
});

test("a teacher finds, archives, deletes and merges sets @full", async ({ page }) => {
  await signUp(page);
  await makeSet(page, ["Hund=dog"], { topic: "Animals", cefr: "A1" });
  await makeSet(page, ["Hund=dog", "Kuh=cow"], { title: "Hof", topic: "Animals" });
  await makeSet(page, ["été=summer"], { title: "L’été", language: "fr" });
  await page.getByRole("link", { name: "Word sets" }).click();
  const rows = page.getByRole("main").getByRole("listitem");
  const step = async (title: string, name: string) => {
    await page.getByRole("button", { name: `More for ${title}` }).click();
    await page.getByRole("menuitem", { name }).click();
  };
  await page.getByRole("searchbox").fill("ete");
  await expect(rows).toHaveText([/L’été/]);
  await page.getByLabel("Topic").selectOption("Animals");
  await page.getByRole("button", { name: "Clear the search and filters" }).click();
  await expect(rows).toHaveCount(3);
  await expectAccessible(page);

  await step("Hof", "Archive");
  await page.getByRole("button", { name: "Archived (1)" }).click();
  await page.getByRole("button", { name: "Restore" }).click();
  await expect(rows).toHaveCount(3);
  await step("L’été", "Delete");
  await page.getByRole("button", { name: "Delete the set" }).click();
  await expect(rows).toHaveCount(2);

  await page.getByLabel("Choose Tiere to merge").check();
  await page.getByLabel("Choose Hof to merge").check();
  await page.getByRole("button", { name: "Merge 2 sets" }).click();
  await page.getByRole("button", { name: "Merge", exact: true }).click();
  await expect(page.getByRole("heading", { name: "Tiere + Hof" })).toBeVisible();
  await expect(page.getByText("2 words")).toBeVisible();
});
