import { expect, it } from "vitest";
import { changeClass, classTheme } from "@/lib/classes/classes";
import { db } from "@/lib/db/client";
import { runRoomAction } from "@/lib/games/live/room-actions";
import { screenInfo } from "@/lib/games/live/screen-info";
import { joinChoices } from "@/lib/games/seats/join-page";
import { aRoom } from "../support/rooms";

const themeOn = async (room, gameId = room.gameId) => (await screenInfo(room.referee, gameId)).theme;

it("remembers the teacher's theme for the class's next game", async () => {
  const room = await aRoom();
  expect(await themeOn(room)).toBe("bold");
  await room.act({ type: "theme", theme: "playful" });
  expect(await themeOn(room, await room.create())).toBe("playful");
});

it("keeps a substitute's theme to their own game, until the teacher chooses again", async () => {
  const room = await aRoom();
  const lent = { hostToken: room.gameId, hostExpiresAt: new Date(Date.now() + 60_000) };
  await db().game.update({ where: { id: room.gameId }, data: lent });
  await runRoomAction({ teacher: null, hostTokens: [room.gameId] }, room.gameId, {
    type: "theme",
    theme: "calm",
  });
  expect([await themeOn(room), await classTheme(room.teacher, room.classId)]).toEqual(["calm", "bold"]);
  await changeClass(room.teacher, room.classId, { theme: "playful" });
  expect(await themeOn(room)).toBe("playful");
});

it("gives adults no animal badges", async () => {
  const room = await aRoom();
  const badges = async () =>
    (await joinChoices(null, null, room.gameId)).players.map(({ animal }) => animal).join("");
  expect(await badges()).toContain("🦊");
  await room.act({ type: "theme", theme: "calm" });
  expect(await badges()).toBe("");
});
