import { randomUUID } from "node:crypto";
import { db } from "@/lib/db/client";
import { takeAnswer } from "@/lib/games/live/take-answer";
import { aRoom } from "./rooms";

/** A started game in which each letter is a student with a phone. The first explainer is A. */
export async function aGuessingGame({ format = "everyone", letters = "ABCD", rules = {}, ...options } = {}) {
  const room = await aRoom(format, {
    sides: options.tables ? [] : [...letters],
    rules: { support: "plain", hasPreview: false, hasWarmUp: false, ...rules },
    ...options,
  });
  const phones = {};
  for (const letter of letters) phones[letter] = await room.join(letter);
  await room.act({ type: "start" });
  /** The word in play, or the last one. */
  const word = async (number = 0) => {
    const { id, state } = await room.table(number);
    const { showings, number: turn } = state.turn;
    const { slip } = showings.at(-1);
    const row = await db().gameWord.findFirstOrThrow({ where: { gameId: room.gameId, slip } });
    return { ...row, tableId: id, turn, showing: showings.length - 1 };
  };
  return {
    ...room,
    phones,
    word,
    /** Starts the turn, and returns its word. */
    async begin(number = 0) {
      await room.tap(null, "start", number);
      await room.wait(4, number);
      return word(number);
    },
    /** `given` is a text or the place of a choice. */
    answer(letter: string, { tableId, turn, showing }, given: string | number, id: string = randomUUID()) {
      const answer = typeof given === "string" ? { text: given } : { choice: given };
      return takeAnswer(phones[letter], tableId, { id, turn, showing, ...answer });
    },
    rows: () =>
      db().privateAnswer.findMany({ where: { table: { gameId: room.gameId } }, orderBy: { number: "asc" } }),
    attempts: () => db().attempt.findMany({ where: { gameId: room.gameId }, orderBy: { turn: "asc" } }),
  };
}
