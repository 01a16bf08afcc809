import { randomUUID } from "node:crypto";
import { COUNTDOWN_MS } from "../../../lib/engine/clock";
import { GUESSES_A_TURN } from "./classes";

const TURNS_A_BATCH = 5;

/** Plays a game's first turns as its teacher. The game is first dated back, so that they need no waiting. */
export async function playTurns(teacher, query, gameId: string, turns: number) {
  let at = Date.now() - 3_600_000;
  const { rows } = await query(
    `UPDATE "Table" SET state = jsonb_set(state, '{at}', $2) WHERE "gameId" = $1 RETURNING id`,
    [gameId, at],
  );
  const commands = [];
  for (let turn = 0; turn < turns; turn++) {
    const add = (type: string, showing?: number) =>
      commands.push({ id: randomUUID(), at: (at += 100), command: { type, turn, showing } });
    add("start");
    at += COUNTDOWN_MS;
    for (let showing = 0; showing < GUESSES_A_TURN; showing++) add("guess", showing);
    add("giveUp", GUESSES_A_TURN);
    add("next");
    if ((turn + 1) % TURNS_A_BATCH === 0)
      await teacher.call(`/api/tables/${rows[0].id}/commands`, {
        hostId: null,
        commands: commands.splice(0),
      });
  }
  const [{ played }] = (
    await query(`SELECT jsonb_array_length(past) AS played FROM "Table" WHERE "gameId" = $1`, [gameId])
  ).rows;
  if (played !== turns) throw new Error(`${played} of ${turns} turns were played`);
}
