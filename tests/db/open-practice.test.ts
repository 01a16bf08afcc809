import { describe, expect, it } from "vitest";
import { db } from "@/lib/db/client";
import { playAgain } from "@/lib/games/setup/play-again";
import { addPicture } from "@/lib/media/pictures";
import { deviceGame, gameStanding, justEndedGameId } from "@/lib/review/open/device-games";
import { gameWordList } from "@/lib/review/open/game-words";
import {
  linkedPicture,
  linkedWordList,
  makePracticeLink,
  practiceToken,
  withdrawPracticeLink,
} from "@/lib/review/open/practice-links";
import { outlineOf, roundWordsOf } from "@/lib/review/open/word-list";
import { setOwnTranslation } from "@/lib/review/own-words";
import { shareSet } from "@/lib/sets/sharing";
import { aLesson } from "../support/games";
import { PNG } from "../support/picture";
import { pupil } from "../support/review";
import { aDevice, aRoom, controlsOf } from "../support/rooms";
import { aTeacher } from "../support/teachers";
import { aSet } from "../support/word-sets";

const NOT_FOUND = { status: 404 };
const STILL_PLAYING = { code: "review:problem.stillPlaying" };
const finish = (room) => room.act({ type: "all", command: "finish" });

describe("a game's words on a device that played it", () => {
  it("stay secret in the lobby, in play, and until the last table has finished", async () => {
    const room = await aRoom("pairs", { tables: ["ABC", "DEF"] });
    const ana = await room.join("A");
    await expect(gameWordList(ana, room.gameId)).rejects.toMatchObject(STILL_PLAYING);
    await room.act({ type: "start" });
    await expect(gameWordList(ana, room.gameId)).rejects.toMatchObject(STILL_PLAYING);
    expect(await room.tap(null, "finish", 0)).toBeNull();
    await expect(gameWordList(ana, room.gameId)).rejects.toMatchObject(STILL_PLAYING);
    await finish(room);
    expect((await outlineOf(await gameWordList(ana, room.gameId))).wordIds).toHaveLength(7);
  });

  it("begin with the missed one, and hold nothing of the student's", async () => {
    const room = await aRoom("pairs");
    const [ana, bo] = [await room.join("A"), await room.join("B")];
    await room.act({ type: "start" });
    await room.tap(null, "start");
    for (const type of ["guess", "giveUp"]) {
      await room.wait(5);
      expect(await room.tap(null, type)).toBeNull();
    }
    await finish(room);
    const where = { gameId: room.gameId, outcome: "givenUp" };
    const missed = (await db().attempt.findFirstOrThrow({ where })).wordId;
    await setOwnTranslation(pupil(room).student, missed, "Ana's own");

    const list = await gameWordList(ana, room.gameId);
    expect(list.words[0].id).toBe(missed);
    expect(await gameWordList(bo, room.gameId)).toEqual(list);
    const foreign = (await aLesson()).set.id;
    const { wordId } = await db().entry.findFirstOrThrow({ where: { setId: foreign } });
    const round = await roundWordsOf(list, [missed, missed, wordId]);
    expect(round.words.map(({ id }) => id)).toEqual([missed]);
    expect(round.others).toHaveLength(12);
    expect(JSON.stringify(round)).not.toMatch(new RegExp(`Ana's own|${room.ids.join("|")}`));
  });

  it("open for a table's device, and not for a stranger, a waiting or removed device or the remote", async () => {
    const room = await aRoom("pairs", { tables: ["ABC", "DEF"] });
    const shared = await room.join({ kind: "table", number: 1 });
    const [removed, remote] = [await room.join("B"), await room.join({ kind: "remote" })];
    const [, waiting] = [await room.join("A"), await room.join("A")];
    await room.act({ type: "pair", code: (await room.seatOf(remote)).pairingCode });
    await room.act({ type: "remove", seatIds: [(await room.seatOf(removed)).id] });
    await room.act({ type: "start" });
    await finish(room);
    expect((await gameWordList(shared, room.gameId)).title).toBe("Tiere");
    for (const device of [aDevice(), removed, waiting, remote]) {
      await expect(gameWordList(device, room.gameId)).rejects.toMatchObject(NOT_FOUND);
      expect(await deviceGame(device)).toBeNull();
    }
  });

  it("close while the class plays again, and lead to the new game", async () => {
    const room = await aRoom("pairs");
    const ana = await room.join("A");
    await room.act({ type: "start" });
    await finish(room);
    expect(await justEndedGameId(ana)).toBe(room.gameId);
    const next = await playAgain(room.teacher, room.gameId);
    expect(await gameStanding(ana, room.gameId)).toEqual({ isOver: true, nextGameId: next.id });
    expect(await justEndedGameId(ana)).toBeUndefined();
    await expect(gameWordList(ana, room.gameId)).rejects.toMatchObject(STILL_PLAYING);
    await finish(controlsOf(room.teacher, next.id));
    expect(await gameStanding(ana, room.gameId)).toEqual({ isOver: true, nextGameId: null });
    expect((await deviceGame(ana)).id).toBe(next.id);
  });
});

describe("an open practice link", () => {
  it("gives the set's words that can be asked, and its pictures, until it is withdrawn", async () => {
    const teacher = await aTeacher();
    const [picture, unused] = [await addPicture(teacher, PNG), await addPicture(teacher, PNG)];
    const set = await aSet(teacher, ["Hund=dog", "Katze=cat", "Zxqv"]);
    await db().entry.update({ where: { id: set.entries[0].id }, data: { pictureId: picture.id } });
    await aSet(teacher, [{ term: "Katze", translation: "cat", definition: "from another set" }]);
    expect(await practiceToken(teacher, set.id)).toBeNull();
    const token = await makePracticeLink(teacher, set.id);
    expect(await makePracticeLink(teacher, set.id)).toBe(token);

    const { wordIds, preview } = await outlineOf(await linkedWordList(token));
    expect(wordIds).toHaveLength(2);
    expect(Object.fromEntries(preview.map((it) => [it.term, [it.definition, it.pictureUrl]]))).toEqual({
      Hund: ["", `/api/review/open/${token}/pictures/${picture.id}`],
      Katze: ["", undefined],
    });
    expect((await linkedPicture(token, picture.id)).mediaType).toBe("image/png");
    await expect(linkedPicture(token, unused.id)).rejects.toMatchObject(NOT_FOUND);
    expect(await linkedWordList((await shareSet(teacher, set.id)).token)).toBeNull();

    await withdrawPracticeLink(teacher, set.id);
    expect(await linkedWordList(token)).toBeNull();
    await expect(linkedPicture(token, picture.id)).rejects.toMatchObject(NOT_FOUND);
    expect(await makePracticeLink(teacher, set.id)).not.toBe(token);
  });

  it("is not another teacher's to see, make or withdraw", async () => {
    const [{ set }, other] = [await aLesson(), await aTeacher()];
    for (const step of [practiceToken, makePracticeLink, withdrawPracticeLink])
      await expect(step(other, set.id)).rejects.toMatchObject(NOT_FOUND);
  });
});
