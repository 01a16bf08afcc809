import { randomUUID } from "node:crypto";
import { db } from "@/lib/db/client";
import { createGame } from "@/lib/games/setup/create-game";
import { runRoomAction } from "@/lib/games/live/room-actions";
import { deviceOf } from "@/lib/access/device";
import { takeSeat } from "@/lib/games/seats/seats";
import { runCommands, runSeatCommands } from "@/lib/games/live/run-commands";
import { aLesson } from "./games";
import { playerOf } from "./scenario";

export const aDevice = () => deviceOf(randomUUID());

/** A game in its lobby, with its code open. As in a scenario, each letter is a student. */
export async function aRoom(format = "pairs", { words, students, tables, ...options } = {}) {
  const lesson = await aLesson({ words, students });
  const seating = tables
    ? { sides: [], tableSize: 3, tables: tables.map((table) => [...table].map(lesson.idOf)) }
    : { sides: ["AB", "CD"] };
  const settings = lesson.settings(format, { usesDevices: true, ...seating, ...options });
  const { id } = await createGame(lesson.teacher, settings);
  const room = { ...lesson, ...controlsOf(lesson.teacher, id) };
  await room.act({ type: "open" });
  return room;
}

export function controlsOf(teacher, gameId: string) {
  const referee = { teacher, hostTokens: [] };
  const table = (number = 0) => db().table.findFirstOrThrow({ where: { gameId, number } });
  const envelope = (command) => ({ id: randomUUID(), at: Date.now(), command });
  /** A command about the turn and the word in play. */
  const about = async (type: string, number = 0, more = {}) => {
    const { turn } = (await table(number)).state;
    return { type, turn: turn?.number ?? 0, showing: (turn?.showings.length ?? 1) - 1, ...more };
  };
  return {
    gameId,
    referee,
    table,
    envelope,
    about,
    act: (action) => runRoomAction(referee, gameId, action),
    seatOf: (device) => db().seat.findUnique({ where: { gameId_device: { gameId, device: device.key } } }),
    async join(who: string | object, device = aDevice()) {
      await takeSeat(
        device,
        gameId,
        typeof who === "string" ? { kind: "player", player: playerOf(who) } : who,
      );
      return device;
    },
    /** Returns the refusal, if any. With no device it is the teacher's. */
    async tap(device, type: string, number = 0, more = {}) {
      const [{ id }, commands] = [await table(number), [envelope(await about(type, number, more))]];
      const { answers } = await (device
        ? runSeatCommands(device, id, commands)
        : runCommands(referee, id, { hostId: null, commands }));
      return answers[0]!.refusal;
    },
    /** Moves a running clock on, so that no test waits for one. The version rises, as with any change. */
    async wait(seconds: number, number = 0) {
      const { id, state } = await table(number);
      state.turn.clock.since -= seconds * 1000;
      state.at -= seconds * 1000;
      await db().table.update({ where: { id }, data: { state, version: { increment: 1 } } });
    },
    async explainer(number = 0) {
      return "ABCDEFGHI"[(await table(number)).state.turn.lineups[0].explainers[0]]!;
    },
  };
}
