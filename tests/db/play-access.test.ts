import { expect, it } from "vitest";
import { db } from "@/lib/db/client";
import { claimHost } from "@/lib/games/live/claim-host";
import { playAgain } from "@/lib/games/setup/play-again";
import { isGameOn, listGames } from "@/lib/games/store/games";
import { eraseGame } from "@/lib/privacy/erase";
import { gameOfHostLink, makeHostLink, revokeHostLink } from "@/lib/games/store/host-links";
import { runRoomAction } from "@/lib/games/live/room-actions";
import { offeredWords } from "@/lib/games/seats/own-words";
import { runCommands } from "@/lib/games/live/run-commands";
import { screenInfo } from "@/lib/games/live/screen-info";
import { readTurnsAndScores } from "@/lib/games/live/read-turns-and-scores";
import { gamePicture } from "@/lib/games/live/game-picture";
import { printedLists } from "@/lib/games/live/listed-words";
import { startChoices } from "@/lib/games/setup/start-page";
import { openStream } from "@/lib/games/live/stream";
import { saveStrokes } from "@/lib/games/live/strokes";
import { recentTurns } from "@/lib/games/setup/turn-history";
import { gameReport } from "@/lib/reports/game-report";
import { addPicture } from "@/lib/media/pictures";
import { HOST, aGame, host } from "../support/games";
import { aTeacher } from "../support/teachers";
import { PNG } from "@/tests/support/picture";

const NOT_FOUND = "problems:notFound";

async function withPicture() {
  const lesson = await aGame();
  const { id: pictureId } = await addPicture(lesson.teacher, PNG);
  await db().gameWord.updateMany({ where: { gameId: lesson.gameId }, data: { pictureId } });
  return { ...lesson, pictureId };
}

/** How each of a referee's functions answers, with no repeats. */
async function answersTo(referee, { gameId, game: { table }, pictureId }) {
  const page = { turn: 0, showing: 0 };
  const calls = [
    screenInfo(referee, gameId),
    gamePicture({ referee, device: null }, gameId, pictureId),
    claimHost(referee, table.id, { hostId: HOST, force: true, queued: [] }),
    runCommands(referee, table.id, { hostId: HOST, commands: [] }),
    saveStrokes(referee, table.id, { hostId: HOST, ...page, from: 0, strokes: [] }),
    readTurnsAndScores(referee, table.id),
    offeredWords(referee, gameId),
    runRoomAction(referee, gameId, { type: "open" }),
    openStream(referee, gameId, { after: null, isPolling: true }).then((stream) => stream.cancel()),
  ];
  const codes = await Promise.all(
    calls.map((call) =>
      call.then(
        () => "allowed",
        ({ code }) => code,
      ),
    ),
  );
  const printing = await printedLists(referee, gameId).then(
    () => "allowed",
    ({ code }) => code,
  );
  return [...new Set([...codes, printing])];
}

const substitute = (token: string) => ({ teacher: null, hostTokens: [token] });

it("shows another teacher nothing of a game, and lets them change nothing", async () => {
  const lesson = await withPicture();
  const { teacher, gameId, classId, game } = lesson;
  await game.playTurn(1).send();
  const other = await aTeacher();
  expect(await answersTo(game.referee, lesson)).toEqual(["allowed"]);
  expect(await answersTo({ teacher: other, hostTokens: [] }, lesson)).toEqual([NOT_FOUND]);
  expect(await answersTo({ teacher: null, hostTokens: [] }, lesson)).toEqual([NOT_FOUND]);
  for (const call of [gameReport, playAgain, makeHostLink, revokeHostLink, eraseGame]) {
    await expect(call(other, gameId)).rejects.toMatchObject({ code: NOT_FOUND });
  }
  expect((await listGames(other)).games).toEqual([]);
  expect(await startChoices(other)).toEqual({ sets: [], classes: [], last: null });
  expect((await recentTurns(other, [classId])).size).toBe(0);
  expect(await isGameOn(other)).toBe(false);
  expect((await gameReport(teacher, gameId)).turns).toBe(1);
});

it("lets a host link run its one game, as someone who does not own it", async () => {
  const lesson = await withPicture();
  const { token } = await makeHostLink(lesson.teacher, lesson.gameId);
  expect(await gameOfHostLink(token)).toBe(lesson.gameId);
  expect(await answersTo(substitute(token), lesson)).toEqual(["allowed"]);
  const colleague = { teacher: await aTeacher(), hostTokens: [token] };
  expect(await screenInfo(colleague, lesson.gameId)).toMatchObject({ isOwner: false });

  const gameId = await lesson.create();
  const second = { ...lesson, gameId, game: await host(lesson.teacher, gameId) };
  expect(await answersTo(substitute(token), second)).toEqual([NOT_FOUND]);
  const unused = await addPicture(lesson.teacher, PNG);
  await expect(gamePicture(substitute(token), lesson.gameId, unused.id)).rejects.toMatchObject({
    code: NOT_FOUND,
  });
});

it.each([
  ["is revoked", revokeHostLink],
  ["is replaced", makeHostLink],
  [
    "expires",
    (_, id) => db().game.update({ where: { id }, data: { hostExpiresAt: new Date(Date.now() - 1) } }),
  ],
])("shuts a host link out when it %s", async (_, end) => {
  const lesson = await withPicture();
  const { token } = await makeHostLink(lesson.teacher, lesson.gameId);
  await end(lesson.teacher, lesson.gameId);
  expect(await gameOfHostLink(token)).toBeUndefined();
  expect(await answersTo(substitute(token), lesson)).toEqual([NOT_FOUND]);
  expect((await listGames(lesson.teacher)).games[0]!.hostLink?.token).not.toBe(token);
});
