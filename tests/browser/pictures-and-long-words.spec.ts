import type { Locator } from "@playwright/test";
import { expect, test } from "../support/browser";
import { choose, prepareLesson, press, snap, startGame, startTurn, word } from "../support/projector";
import { PHONE, assignWords } from "../support/review-page";

const LONG = "Donaudampfschifffahrtsgesellschaftskapitän";
const HYPHENATED = "Donau-dampf-schiff-fahrts-ge-sell-schafts-ka-pi-tän";

const unloaded = (place: Locator) =>
  place
    .locator("img")
    .evaluateAll((images: HTMLImageElement[]) => images.filter((it) => !it.naturalWidth).map((it) => it.alt));

/** The long word as it is laid out: its lines, and how many of them end in a hyphen that can be seen. */
const layoutOf = (place: Locator) =>
  place
    .getByText(LONG, { exact: true })
    .first()
    .evaluate((element) => {
      const lines: string[] = [];
      let previous = Infinity;
      for (const node of element.childNodes) {
        for (let at = 0; node instanceof Text && at < node.length; at++) {
          const range = new Range();
          range.setStart(node, at);
          range.setEnd(node, at + 1);
          const { right } = [...range.getClientRects()].at(-1);
          lines.push((right < previous ? "" : lines.pop()) + node.data[at]);
          previous = right;
        }
      }
      const marks = [...element.querySelectorAll<HTMLElement>(".soft-hyphen")];
      return { lines: [...lines.values()], hyphens: marks.filter((it) => it.offsetWidth > 1).length };
    });

async function expectHyphenated(place: Locator) {
  const { lines, hyphens } = await layoutOf(place);
  expect(lines.length).toBeGreaterThan(1);
  expect(lines.join("")).toBe(LONG);
  for (const line of lines) expect(`-${HYPHENATED}-`).toMatch(new RegExp(`-${[...line].join("-?")}-`));
  expect(hyphens).toBe(lines.length - 1);
}

test("pictures come from the app, and a long word is hyphenated in print and in review @full", async ({
  page,
  baseURL,
}) => {
  const hosts = new Set<string>();
  page.on("request", (request) => hosts.add(new URL(request.url()).host));
  // The last has no picture of its own, and gets that of its first part.
  const emoji = ["🚢", "👍🏽7️⃣", "🇫🇷", "👨‍👩‍👧", "👉", "A+", "🐈‍🚀"];
  const { setId, codes } = await assignWords(
    page,
    emoji.map((it, at) => ({ term: at ? `Wort ${at}` : LONG, translation: `word ${at}`, emoji: it })),
  );
  await page.goto(`/sets/${setId}/print?sheet=pictures&captions=true`);
  const preview = page.getByRole("region", { name: "Preview" });
  await expect(preview.locator("img")).toHaveCount(7);
  await expect(preview.getByText("A+")).toBeVisible();
  await expect.poll(() => unloaded(preview)).toEqual([]);
  await snap(page, "picture-slips");
  await expectHyphenated(preview);
  const headers = await page.evaluate(async () =>
    Object.fromEntries((await fetch("/emoji/1f6a2.svg")).headers),
  );
  expect(headers["cache-control"]).toContain("max-age=31536000");
  expect(headers).not.toHaveProperty("content-security-policy");

  await page.setViewportSize(PHONE);
  await page.goto(`/review/card/${codes[0]}`);
  await page.getByRole("link", { name: "Start" }).click();
  await expect(page.locator("[data-prompt]")).toBeVisible();
  await page.goto(`/review/sets/${setId}`);
  await snap(page, "review-long-word");
  await expectHyphenated(page.getByRole("main"));
  expect([...hosts]).toEqual([new URL(baseURL).host]);
});

test("the projector keeps a long word whole while it can be read, and has its pictures offline @full", async ({
  page,
  context,
}) => {
  const entries = ["🚢", "⚓"].map((emoji, at) => ({ term: `${LONG} ${at}`, translation: "captain", emoji }));
  await prepareLesson(page, ["Ana", "Bo", "Cy", "Dee"], entries);
  await choose(page, "Hot seat", "Beginners");
  await page.getByLabel("Preview the words first").uncheck();
  await startGame(page);
  const fetched = () => performance.getEntriesByType("resource").map(({ name }) => name.split("/emoji/")[1]);
  await expect.poll(() => page.evaluate(fetched)).toEqual(expect.arrayContaining(["1f6a2.svg", "2693.svg"]));
  await context.setOffline(true);
  await startTurn(page);
  await press(page, "ArrowRight");
  const slip = word(page).locator("..");
  await expect(slip.locator("img")).toBeVisible();
  await expect.poll(() => unloaded(slip)).toEqual([]);
  await snap(page, "projector-long-word");
  expect(await layoutOf(slip)).toEqual({ lines: [LONG], hyphens: 0 });

  await page.setViewportSize(PHONE);
  await expect(() => expectHyphenated(slip)).toPass();
  await snap(page, "phone-long-word");
});
