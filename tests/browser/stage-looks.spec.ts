import type { Page } from "@playwright/test";
import { presetRules } from "@/lib/engine/presets";
import { THEMES } from "@/lib/themes";
import { callApi, expect, expectAccessible } from "../support/browser";
import { joinAs, joinCode } from "../support/phones";
import {
  button,
  goToPage,
  heading,
  misfits,
  nextTurn,
  press,
  snap,
  startTurn,
  word,
} from "../support/projector";
import { test } from "../support/seat-bot";
import { CLASS, stageGame } from "../support/staged-game";

const SIZES = [
  { width: 1920, height: 1080 },
  { width: 1024, height: 768 },
];
const soft = expect.configure({ soft: true });
/** Long enough for a turn to outlast its pictures. */
const SLOW = { turnSeconds: 300, ending: { kind: "circles", circles: 3 } };
const rulesOf = (format, more = {}) => ({
  ...presetRules("standard", format, CLASS.length),
  ...SLOW,
  ...more,
});

/** Axe cannot judge text on a pattern. The plain colour under it is the worst case. */
async function expectReadable(page: Page) {
  const plain = await page.addStyleTag({
    content: ".stage, .podium-block, .card-back { background-image: none }",
  });
  await expectAccessible(page, soft);
  await plain.evaluate((it: Element) => it.remove());
}

/** Checks the screen as it stands in each theme and at each size. A theme is one attribute, so the game need not be played again. */
async function look(page: Page, name: string) {
  await page.locator("[data-projector][data-resting]").waitFor();
  for (const theme of THEMES) {
    await page
      .locator("[data-projector]")
      .evaluate((it, value) => it.setAttribute("data-stage", value), theme);
    for (const size of SIZES) {
      await page.setViewportSize(size);
      await soft
        .poll(() => misfits(page), { message: `${name}, ${theme}, ${size.width}`, timeout: 5000 })
        .toEqual([]);
      await snap(page, `${name}-${theme}-${size.width}`);
    }
    await expectReadable(page);
  }
}

async function finish(page: Page, name: string) {
  await press(page, "m");
  await button(page, "End the game").press("Enter");
  await expect(button(page, "Play again")).toBeVisible();
  await look(page, `${name}-finale`);
}

async function endTurn(page: Page) {
  await press(page, "Space", "e");
}

test.describe("every stage fits and can be read in each theme @full", () => {
  test.setTimeout(600_000);

  test("hot seat", async ({ page }) => {
    await stageGame(page, { rules: rulesOf("hotSeat", { hasPreview: true, allowsSteals: true }), sides: 3 });
    await look(page, "hot-seat-preview");
    await press(page, "Space");
    await look(page, "hot-seat-first");
    await startTurn(page);
    await press(page, "ArrowRight", "ArrowLeft", "ArrowRight", "ArrowRight");
    await look(page, "hot-seat-playing");
    await press(page, "Space");
    await look(page, "hot-seat-paused");
    await press(page, "e");
    await look(page, "hot-seat-steal");
    await press(page, "Space", "3");
    await look(page, "hot-seat-stolen");
    await press(page, "Space");
    await look(page, "hot-seat-review");
    await nextTurn(page);
    await look(page, "hot-seat-ready");
    await startTurn(page);
    await press(page, "ArrowRight", "ArrowRight");
    await finish(page, "hot-seat");
    await press(page, "Space");
    await look(page, "hot-seat-awards");
  });

  test("twists, mascots and the season", async ({ page }) => {
    await stageGame(page, {
      rules: rulesOf("hotSeat", { hasTwists: true, ending: { kind: "circles", circles: 2 } }),
      sides: 3,
    });
    await expect(button(page, "Start")).toBeVisible();
    await press(page, "t");
    for (const number of [1, 6, 7])
      await page.getByRole("dialog").getByRole("group").last().getByRole("button").nth(number).click();
    await press(page, "Escape");
    await look(page, "twists-mascots");
    for (const [turn, guesses] of [1, 4, 2, 3].entries()) {
      await startTurn(page);
      await press(page, ...Array(guesses).fill("ArrowRight"));
      if (turn === 1) await look(page, "twists-streak");
      await endTurn(page);
      await nextTurn(page);
      if (turn === 1 || turn === 2) await look(page, `twists-turn-${turn + 1}`);
    }
    await finish(page, "twists");
    for (const name of ["awards", "season"]) {
      await press(page, "Space");
      await look(page, `twists-${name}`);
    }
  });

  test("race, in every team's colour", async ({ page }) => {
    await stageGame(page, { rules: rulesOf("race", { support: "help" }) });
    await look(page, "race-ready");
    await startTurn(page);
    await press(page, "2", "4");
    await look(page, "race-playing");
    for (const theme of THEMES) {
      for (let team = 0; team < 8; team++) {
        await page.evaluate(
          ([theme, team]) => {
            document.querySelector<HTMLElement>("[data-projector]")!.dataset.stage = theme;
            for (const it of document.querySelectorAll<HTMLElement>(".stage .stage, [data-team]"))
              it.dataset.team = team;
          },
          [theme, String(team)],
        );
        await page.mouse.move(team, 0);
        await expectReadable(page);
      }
    }
    await page.reload();
    await button(page, "Move on").or(button(page, "Go on")).waitFor();
    if (await button(page, "Go on").isVisible()) await press(page, "Space");
    await press(page, "ArrowRight");
    await look(page, "race-review");
    await finish(page, "race");
  });

  test("three rounds", async ({ page }) => {
    await stageGame(page, { rules: rulesOf("threeRounds", { support: "help", secrecy: "list" }), sides: 8 });
    await look(page, "three-rounds-ready");
    await startTurn(page);
    await press(page, "ArrowRight", "ArrowLeft");
    await look(page, "three-rounds-playing");
    await endTurn(page);
    await look(page, "three-rounds-review");
    await finish(page, "three-rounds");
  });

  test("salon", async ({ page }) => {
    const { salon } = presetRules("standard", "salon", CLASS.length);
    await stageGame(page, { rules: rulesOf("salon", { salon: { ...salon, modes: ["draw"], pace: 3 } }) });
    await look(page, "salon-ready");
    await press(page, "Space");
    await look(page, "salon-card");
    await press(page, "c", "d");
    await look(page, "salon-gambles");
    await startTurn(page);
    await press(page, ..."+".repeat(12));
    await look(page, "salon-drawing");
    await press(page, "2");
    if (await button(page, "Pause").isVisible()) await endTurn(page);
    await look(page, "salon-review");
    await finish(page, "salon");
  });

  for (const [format, sides] of [
    ["pairs", CLASS.length / 2],
    ["personal", CLASS.length],
  ] as const) {
    test(format, async ({ page }) => {
      await stageGame(page, { rules: rulesOf(format, { secrecy: "faceAway", support: "challenge" }), sides });
      await look(page, `${format}-ready`);
      await startTurn(page);
      await press(page, "ArrowRight", "ArrowRight");
      await look(page, `${format}-playing`);
      await press(page, "f");
      await look(page, `${format}-review`);
      await nextTurn(page);
      await startTurn(page);
      await press(page, "ArrowRight");
      await finish(page, format);
    });
  }

  test("partners", async ({ page }) => {
    await stageGame(page, { rules: rulesOf("partners", { support: "help" }), sides: 1 });
    await look(page, "partners-ready");
    await press(page, "Space");
    await expect(word(page).first()).toBeVisible();
    await look(page, "partners-board");
    await press(page, "ArrowRight", "9");
    await look(page, "partners-hands");
    await press(page, "C", "4", "B");
    await look(page, "partners-counted");
    await finish(page, "partners");
    await goToPage(page, "Words we missed");
    await look(page, "partners-recap");
  });

  test("everyone guesses", async ({ page, phone, seatBot }) => {
    const settings = () => ({ usesDevices: true });
    const { gameId } = await stageGame(page, { rules: rulesOf("everyone"), sides: CLASS.length, settings });
    const code = await joinCode(page);
    const explainer = await joinAs(await phone(), code, CLASS[0]!);
    await look(page, "everyone-lobby");
    await press(page, "Space");
    await look(page, "everyone-ready");
    const guessers = await Promise.all(Array.from({ length: 17 }, (_, at) => seatBot(gameId, code, at + 1)));
    await press(page, "Space");
    const term = await word(explainer).innerText();
    await Promise.all(guessers.map((answer, at) => answer(at < 11 ? term : "falsch")));
    await look(page, "everyone-answering");
    await press(page, "ArrowRight");
    await page.locator("[aria-keyshortcuts=H]").waitFor();
    await press(page, "h");
    await look(page, "everyone-reveal");
    await finish(page, "everyone");
  });

  test("the lobby and the tables", async ({ page, phone }) => {
    const settings = (tables) => ({
      usesDevices: true,
      tableSize: 4,
      tables,
      sides: [],
      firstStudentId: null,
    });
    const { gameId } = await stageGame(page, { rules: rulesOf("personal"), sides: 6, settings });
    const code = await joinCode(page);
    for (const name of CLASS.slice(0, 3)) await joinAs(await phone(), code, name);
    await look(page, "lobby");
    await press(page, "Space");
    await expect(button(page, "Pause all")).toBeVisible();
    await look(page, "tables");
    await callApi(page, "POST", `/api/games/${gameId}/room`, { type: "all", command: "finish" });
    await expect(heading(page, "Well played!")).toBeVisible();
    await look(page, "tables-finale");
  });
});
