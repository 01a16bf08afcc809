import { describe, expect, it } from "vitest";
import { db } from "@/lib/db/client";
import { presentIn } from "@/lib/engine/sides";
import { markPresence, registerOf } from "@/lib/games/setup/register";
import {
  coverFacts,
  eraseOldHostNotes,
  isUnderWay,
  makeHostLink,
  revokeHostLink,
  writeHostNote,
} from "@/lib/games/store/host-links";
import { readState } from "@/lib/games/store/stored-state";
import { LIMITS } from "@/lib/limits";
import { eraseStudent } from "@/lib/privacy/erase";
import { gameRecords } from "@/lib/privacy/records";
import { aLesson, host } from "../support/games";
import { aRoom } from "../support/rooms";
import { playerOf } from "../support/scenario";
import { aTeacher } from "../support/teachers";

async function lent(teacher, gameId: string) {
  const { token } = await makeHostLink(teacher, gameId);
  const substitute = { teacher: null, hostTokens: [token] };
  const states = async () =>
    (await db().table.findMany({ where: { gameId }, orderBy: { number: "asc" } })).map(readState);
  return {
    substitute,
    states,
    note: async () => (await db().game.findUniqueOrThrow({ where: { id: gameId } })).hostNote,
    mark: (letter: string, isHere: boolean) => markPresence(substitute, gameId, playerOf(letter), isHere),
    here: async () =>
      (await registerOf(substitute, gameId)).flatMap(({ name, isHere }) => (isHere ? name : [])).join(""),
  };
}

async function aLentGame(...args) {
  const lesson = await aLesson();
  const gameId = await lesson.create(...args);
  return { ...lesson, gameId, ...(await lent(lesson.teacher, gameId)) };
}

describe("the note", () => {
  it("keeps its lines and its markup as text, and is in the teacher's download", async () => {
    const { teacher, gameId, substitute } = await aLentGame();
    await writeHostNote(teacher, gameId, " <b>Hi</b>\r\n\nsong\ud800 first ");
    expect((await coverFacts(substitute, gameId)).note).toBe("<b>Hi</b>\n\nsong first");
    expect((await (await gameRecords({ id: gameId })).next()).value.hostNote).toContain("song first");
  });

  it("is refused when too long, from another teacher, or with no link", async () => {
    const { teacher, gameId, note } = await aLentGame();
    const longest = "x".repeat(LIMITS.noteLength);
    await writeHostNote(teacher, gameId, longest);
    await expect(writeHostNote(teacher, gameId, `${longest}x`)).rejects.toThrow("noteTooLong");
    await expect(writeHostNote(await aTeacher(), gameId, "mine")).rejects.toThrow("notFound");
    await eraseOldHostNotes();
    expect(await note()).toBe(longest);
    await revokeHostLink(teacher, gameId);
    await expect(writeHostNote(teacher, gameId, "late")).rejects.toThrow("noLink");
  });

  it.each([
    ["its link is turned off", ({ teacher, gameId }) => revokeHostLink(teacher, gameId)],
    ["a student of the class is erased", ({ teacher, idOf }) => eraseStudent(teacher, idOf("A"))],
    [
      "its link has expired",
      async ({ gameId }) => {
        await db().game.update({ where: { id: gameId }, data: { hostExpiresAt: new Date(0) } });
        await eraseOldHostNotes();
      },
    ],
  ])("is erased when %s", async (_, end) => {
    const game = await aLentGame();
    await writeHostNote(game.teacher, game.gameId, "A sits at the front");
    await end(game);
    expect(await game.note()).toBe("");
  });
});

describe("the register", () => {
  it("holds names and presence, and nothing else", async () => {
    const { substitute, gameId } = await aLentGame();
    const lines = await registerOf(substitute, gameId);
    expect([lines[0], lines[8]]).toEqual([
      { player: 0, name: "A", isHere: true },
      { player: 8, name: "I", isHere: false },
    ]);
  });

  it("changes the teams, can be taken back, and starts neither the minutes nor the game", async () => {
    const { mark, here, states, gameId } = await aLentGame();
    for (const letter of "AAD") await mark(letter, false);
    for (const letter of "DGG") await mark(letter, true);
    expect(await here()).toBe("BCDEFG");
    const [state] = await states();
    expect([0, 1].map((side) => presentIn(state, side))).toEqual([
      [1, 2, 6],
      [3, 4, 5],
    ]);
    expect(state.spentMs).toBeNull();
    expect(await isUnderWay(gameId)).toBe(false);
  });

  it("refuses to leave too few players, or to name someone who is not in the class", async () => {
    const { mark, here, substitute, gameId } = await aLentGame("personal", { sides: ["A", "B"] });
    await expect(mark("A", false)).rejects.toThrow("tooFew");
    await expect(markPresence(substitute, gameId, 99, true)).rejects.toThrow("notFound");
    expect(await here()).toBe("AB");
  });

  it("takes a game from a tab that was left open, but not from one that is playing it", async () => {
    const { teacher, gameId, mark, here } = await aLentGame();
    const game = await host(teacher, gameId, { at: Date.now() });
    await mark("A", false);
    expect((await game.stored()).hostId).toBeNull();

    await game.claim();
    await game.post([{ id: "start", at: Date.now(), command: { type: "start", turn: 0 } }]);
    expect(await isUnderWay(gameId)).toBe(true);
    await expect(mark("B", false)).rejects.toThrow("running");
    expect(await here()).toBe("BCDEF");

    await db().table.updateMany({ where: { gameId }, data: { playedAt: new Date(Date.now() - 1000) } });
    await makeHostLink(teacher, gameId);
    expect(await isUnderWay(gameId)).toBe(false);
  });

  it("changes a lobby's plan, and closes a table that is left with one student", async () => {
    const room = await aRoom("personal", { tables: ["AB", "CDE"] });
    const { mark, here, states } = await lent(room.teacher, room.gameId);
    await mark("A", false);
    await mark("F", true);
    expect(await here()).toBe("BCDEF");
    await room.act({ type: "start" });
    expect((await states()).map(({ sides }) => sides.flat().sort())).toEqual([[1, 2, 3, 4, 5]]);
  });
});
