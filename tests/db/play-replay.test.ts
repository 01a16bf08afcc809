import { expect, it } from "vitest";
import { db } from "@/lib/db/client";
import { makeHostLink, revokeHostLink } from "@/lib/games/store/host-links";
import { playAgain } from "@/lib/games/setup/play-again";
import { replayFromRemote } from "@/lib/games/setup/remote-replay";
import { offerWord, offeredWords } from "@/lib/games/seats/own-words";
import { hardWordIds } from "@/lib/reports/difficulty";
import { aRoom, controlsOf } from "../support/rooms";

const FINISH = { type: "all", command: "finish" };

it("keeps the students' approved words through each Play again, without who offered them", async () => {
  const { teacher, gameId, referee, join, act } = await aRoom("pairs", {
    collectsWords: true,
    words: ["Hund=dog"],
  });
  const ana = await join("A");
  for (const term of ["Igel", "Unsinn"]) await offerWord(ana, gameId, term);
  await act({ type: "judge", wordIds: [(await offeredWords(referee, gameId))[0]!.id], verdict: "accepted" });
  await act({ type: "start" });
  expect(await db().suggestion.count({ where: { gameId, player: { not: null } } })).toBe(0);
  let id = gameId;
  for (let replay = 0; replay < 2; replay++) {
    await controlsOf(teacher, id).act(FINISH);
    ({ id } = await playAgain(teacher, id, hardWordIds));
    await controlsOf(teacher, id).act({ type: "start" });
    const words = await db().gameWord.findMany({ where: { gameId: id }, orderBy: { slip: "asc" } });
    expect(words.map(({ term }) => term)).toEqual(["Hund", "Igel"]);
  }
});

it("lets a paired remote, and no other device, play its teacher's finished game again, once", async () => {
  const { teacher, gameId, join, act, seatOf } = await aRoom();
  const [remote, unpaired, ana] = [
    await join({ kind: "remote" }),
    await join({ kind: "remote" }),
    await join("A"),
  ];
  const replay = (device) => replayFromRemote(device, gameId, hardWordIds);
  await act({ type: "pair", code: (await seatOf(remote))!.pairingCode });
  await act({ type: "start" });
  await expect(replay(remote)).rejects.toMatchObject({ code: "play:problem.notOver" });
  await act(FINISH);
  for (const device of [unpaired, ana]) await expect(replay(device)).rejects.toMatchObject({ status: 404 });
  // The game has no link to take back, so its remote stays paired.
  await revokeHostLink(teacher, gameId);

  const next = await replay(remote);
  expect(await controlsOf(teacher, next.id).tap(null, "start")).toBeNull();
  expect(await controlsOf(teacher, next.id).seatOf(remote)).toMatchObject({ status: "seated" });
  expect(await replay(remote)).toEqual(next);
});

it.each([
  ["taken back", revokeHostLink],
  ["replaced", makeHostLink],
])("unpairs a lent game's remote when the link is %s", async (_, endLink) => {
  const { teacher, gameId, join, act, seatOf } = await aRoom();
  const [remote, ana] = [await join({ kind: "remote" }), await join("A")];
  const replay = () => replayFromRemote(remote, gameId, hardWordIds);
  await act({ type: "pair", code: (await seatOf(remote))!.pairingCode });
  await makeHostLink(teacher, gameId);
  await act({ type: "start" });
  await act(FINISH);
  await expect(replay()).rejects.toMatchObject({ code: "play:problem.lent" });
  await endLink(teacher, gameId);
  await expect(replay()).rejects.toMatchObject({ status: 404 });
  expect([await seatOf(remote), await seatOf(ana)]).toMatchObject([null, { status: "seated" }]);
});
