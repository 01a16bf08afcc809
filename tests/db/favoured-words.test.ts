import { expect, it } from "vitest";
import { db } from "@/lib/db/client";
import { createGame } from "@/lib/games/setup/create-game";
import { playAgain } from "@/lib/games/setup/play-again";
import { hardWordIds } from "@/lib/reports/difficulty";
import { IS_FULL_RUN } from "../support/full-run";
import { aGame, numberedWords } from "../support/games";
import { game as scenario } from "../support/scenario";

it("draws a favoured word three times as often as another", () => {
  const words = [true, false].map((isFavoured) => ({ drawable: true, showable: true, isFavoured }));
  const firsts = Array.from(
    { length: 2000 },
    (_, seed) => scenario("hotSeat", { words, seed: `${seed}` }).start().slip,
  );
  expect(firsts.filter((slip) => slip === 0).length / firsts.length).toBeCloseTo(0.75, 1);
});

it("favours the words that the class missed, only when asked to", async () => {
  const { game, gameId, teacher, settings } = await aGame("hotSeat", { words: numberedWords(20) });
  game.start().wait(4).do("guess").wait(5).do("guess").wait(4).do("guess");
  const missed = game.slip;
  await game.wait(30).do("endTurn").send();
  const { wordId } = await db().gameWord.findFirstOrThrow({ where: { gameId, slip: missed } });

  const create = async (options) => (await createGame(teacher, settings("hotSeat", options), hardWordIds)).id;
  const favouredIn = async (id) => {
    const words = await db().gameWord.findMany({ where: { gameId: id, isFavoured: true } });
    const { state } = await db().table.findFirstOrThrow({ where: { gameId: id } });
    expect(state.favoured).toEqual(words.map(({ slip }) => slip));
    return words.map((it) => it.wordId);
  };
  const favoured = async (options) => favouredIn(await create(options));
  const again = await playAgain(teacher, await create({ favoursHard: true }), hardWordIds);
  expect(await favouredIn(again.id)).toEqual([wordId]);
  expect(await favoured({ favoursHard: true })).toEqual([wordId]);
  expect(await favoured({})).toEqual([]);
  if (!IS_FULL_RUN) return;
  // In a hat of 10 from 20, chance alone would take it half of the time. Favouring makes that about 0.86.
  let taken = 0;
  for (let run = 0; run < 60; run++) taken += (await favoured({ favoursHard: true, hatSize: 10 })).length;
  expect(taken).toBeGreaterThan(36);
});
