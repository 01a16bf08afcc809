import { expect, it } from "vitest";
import { db } from "@/lib/db/client";
import { DAY_MS } from "@/lib/durations";
import { presetRules } from "@/lib/engine/presets";
import { howToPlayOf } from "@/lib/games/live/how-to-play";
import { aGame, aLesson } from "../support/games";

const asked = ({ teacher }, gameId: string) => howToPlayOf({ teacher, hostTokens: [] }, gameId);

it.each([
  [["der Hund=dog"], "rocket"],
  [["die Raketen=x"], "snowman"],
  [["x=a rocket", "der Schneemann=y"], "zibble"],
])("acts out a word that is not among %j", async (words, example) => {
  const lesson = await aLesson({ words: [...words, "die Katze=cat"] });
  expect(await asked(lesson, await lesson.create())).toMatchObject({ example });
});

it("begins in the game's mode, or in one that Salon's deck has", async () => {
  const lesson = await aLesson();
  const salon = { ...presetRules("standard", "salon", 6).salon, modes: ["show"] };
  expect((await asked(lesson, await lesson.create("race", { rules: { mode: "draw" } }))).mode).toBe("draw");
  expect((await asked(lesson, await lesson.create("salon", { rules: { salon } }))).mode).toBe("show");
});

it("is familiar for three weeks to a class that has played the format", async () => {
  const lesson = await aGame("hotSeat");
  const [again, race] = [await lesson.create("hotSeat"), await lesson.create("race")];
  const familiar = () =>
    Promise.all([lesson.gameId, again, race].map(async (id) => (await asked(lesson, id)).isFamiliar));
  expect(await familiar()).toEqual([false, false, false]);
  lesson.game.start().guess().wait(90).next();
  await lesson.game.send();
  expect(await familiar()).toEqual([true, true, false]);
  const playedAt = new Date(Date.now() - 22 * DAY_MS);
  await db().attempt.updateMany({ where: { gameId: lesson.gameId }, data: { playedAt } });
  expect(await familiar()).toEqual([true, false, false]);
});
