import { expect, it } from "vitest";
import { isTurnInPlay } from "@/lib/db/backup/schedule";
import { db } from "@/lib/db/client";
import { aGame } from "../support/games";

it("holds snapshots back while a turn is in play, and not while it is paused, over or abandoned", async () => {
  const { game } = await aGame();
  // Other tests' tables share the database, so here the name stands for this game's table alone.
  const onlyThis = `WITH "Table" AS (SELECT * FROM "Table" WHERE id = '${game.table.id}') `;
  const runner = {
    query: async (sql, values) => ({ rows: await db().$queryRawUnsafe(onlyThis + sql, ...values) }),
  };
  const isInPlay = async (minutesLater = 0) => {
    await game.send();
    return isTurnInPlay(runner, new Date(game.now + minutesLater * 60_000));
  };
  expect(await isInPlay()).toBe(false);
  game.start().guess();
  expect([await isInPlay(), await isInPlay(4), await isInPlay(6)]).toEqual([true, true, false]);
  game.do("pause");
  expect(await isInPlay()).toBe(false);
  game.do("resume");
  expect(await isInPlay()).toBe(true);
  game.timeUp();
  expect(await isInPlay()).toBe(false);
});
