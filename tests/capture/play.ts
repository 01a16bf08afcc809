import { join } from "node:path";
import { chromium, type Page } from "@playwright/test";
import { presetRules } from "@/lib/engine/presets";
import { launch } from "../support/app-server";
import { scratchFolder } from "../support/databases";
import { skipDemonstrations } from "../support/demonstrations";
import { freePort } from "../support/free-port.mjs";
import { button, press, word } from "../support/projector";
import { CLASS, stageGame } from "../support/staged-game";
import { startFilm } from "./film";

const STUDENTS = CLASS.slice(0, 12);
const GUESS_MS = 1100;
const CONFETTI_MS = 2500;

/** A circle of Hot seat in three teams. The film has the last turn, which wins the game, and the podium. */
async function play(page: Page, shoot: (action: () => Promise<unknown>) => Promise<void>) {
  const rules = {
    ...presetRules("standard", "hotSeat", STUDENTS.length),
    support: "help",
    hasWarmUp: false,
    allowsSteals: false,
    hasTwists: false,
    ending: { kind: "circles", circles: 1 },
  };
  await stageGame(page, { rules, students: STUDENTS, sides: 3 });
  const start = async () => {
    await button(page, "Start").waitFor();
    await press(page, "Space");
    await word(page).waitFor();
  };
  const guess = async (words: number) => {
    for (let count = 0; count < words; count++) {
      await page.waitForTimeout(GUESS_MS);
      await page.keyboard.press("ArrowRight");
    }
    await page.waitForTimeout(GUESS_MS);
  };
  const endTurn = async () => {
    await press(page, "Space", "e");
    await button(page, "Next").waitFor();
    await page.waitForTimeout(GUESS_MS);
    await page.keyboard.press("Space");
  };
  for (const words of [2, 1]) {
    await start();
    await guess(words);
    await endTurn();
  }
  await page.waitForTimeout(GUESS_MS);
  await start();
  await page.waitForTimeout(GUESS_MS);
  await shoot(async () => {
    await guess(3);
    await page.waitForTimeout(GUESS_MS);
  });
  await endTurn();
  const showAll = button(page, "Show all");
  await showAll.waitFor();
  await page.waitForTimeout(2 * GUESS_MS);
  await shoot(async () => {
    await showAll.waitFor({ state: "hidden" });
    await page.waitForTimeout(CONFETTI_MS);
  });
}

export async function capture(programs: { ffmpeg: string; chromium?: string }, path: string) {
  const [folder, port] = [scratchFolder(), await freePort()];
  const server = launch({ PORT: String(port), HAT_DATA_DIR: join(folder.path, "data") });
  try {
    await server.ready();
    const browser = await chromium.launch({
      executablePath: programs.chromium || undefined,
      args: ["--disable-gpu"],
    });
    try {
      const options = { baseURL: `http://127.0.0.1:${port}`, viewport: { width: 960, height: 540 } };
      const page = await (await skipDemonstrations(await browser.newContext(options))).newPage();
      const film = await startFilm(page, folder.path);
      await play(page, film.shoot);
      return film.save(programs.ffmpeg, path);
    } finally {
      await browser.close();
    }
  } finally {
    await server.stop();
    folder.remove();
  }
}
