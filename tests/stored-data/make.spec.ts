// Adds this version's stored data to this folder: npm test -- browser --config tests/stored-data
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { succeeds } from "../faults/support/school";
import { PASSWORD, callApi, expect, signUp } from "../support/browser";
import { joinAs, joinCode, tap, test } from "../support/phones";
import {
  WORDS,
  button,
  choose,
  heading,
  nextTurn,
  press,
  scores,
  startGame,
  startTurn,
  word,
} from "../support/projector";
import { codesOf, knowFlashcard } from "../support/review-page";
import { PNG } from "../support/picture";

test("a school in mid-lesson", async ({ page, phone, app }) => {
  const email = await signUp(page);
  const pictureId = await page.evaluate(
    async (bytes) =>
      (await (await fetch("/api/pictures", { method: "POST", body: new Uint8Array(bytes) })).json()).id,
    [...PNG],
  );
  const entries = WORDS.map(([term, translation], index) => ({
    term,
    translation,
    ...(index === 0 && { pictureId }),
  }));
  await callApi(page, "POST", "/api/sets", {
    title: "Tiere",
    topic: "",
    language: "de",
    translationLanguage: "en",
    entries,
  });
  const classId = (
    await callApi(page, "POST", "/api/classes", { name: "7b", students: ["Ana", "Bo", "ليلى", "Юра"] })
  ).body.id;
  const newGame = async (...styles: string[]) => {
    await page.goto("/games/new");
    await choose(page, ...styles);
  };
  const gameId = () => new URL(page.url()).pathname.split("/").at(-1);

  await newGame("Hot seat", "Standard");
  await startGame(page);
  await startTurn(page);
  const missed = await word(page).innerText();
  await press(page, "ArrowLeft", "ArrowRight", "m");
  await button(page, "End the game").click();
  await expect(heading(page, "Well played!")).toBeVisible();
  const finished = { id: gameId(), missed };

  const [studentCode] = await codesOf(page, classId);
  const student = await phone();
  await student.goto("/review");
  await student.getByLabel("Your code").fill(studentCode!);
  await button(student, "Open my words").click();
  await student.getByRole("link", { name: /^Start/ }).click();
  const answered = student.waitForResponse("**/api/review/answers");
  await knowFlashcard(student);
  await answered;

  await newGame("Hot seat");
  await startGame(page);
  await startTurn(page);
  await press(page, "ArrowRight", "ArrowRight", "Space", "e");
  await nextTurn(page);
  await startTurn(page);
  await press(page, "ArrowRight");
  const inPlay = await word(page).innerText();
  const saved = page.waitForResponse((response) => Boolean(response.request().postData()?.includes("pause")));
  await press(page, "Space");
  await saved;
  const paused = { id: gameId(), inPlay, scores: await scores(page).allTextContents() };
  await press(page, "m");
  await page.getByRole("link", { name: "Continue later" }).click();

  await newGame("Phones or tablets", "Pairs");
  await button(page, "Start the game").click();
  const shared = await joinAs(await phone(), await joinCode(page), "Passed round");
  await button(page, "Start playing").click();
  await tap(shared, "Start", "Guessed", "Give up", "Next");
  await expect(button(shared, "Start")).toBeVisible();
  const withDevice = { id: gameId(), cookies: await shared.context().cookies() };

  const name = join(import.meta.dirname, JSON.parse(readFileSync("package.json", "utf8")).version);
  await succeeds(app.settings, "backup", `${name}.hatbackup`);
  const cookies = withDevice.cookies.map(({ name, value }) => ({ name, value }));
  const facts = {
    email,
    password: PASSWORD,
    pictureId,
    studentCode,
    finished,
    paused,
    withDevice: { ...withDevice, cookies },
  };
  writeFileSync(`${name}.json`, `${JSON.stringify(facts, null, 2)}\n`);
});
