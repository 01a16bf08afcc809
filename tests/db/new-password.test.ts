import { expect, it } from "vitest";
import { setPassword } from "@/lib/auth/accounts";
import { givePassword } from "@/lib/cli/errands";
import { db } from "@/lib/db/client";
import { gameOfHostLink, makeHostLink } from "@/lib/games/store/host-links";
import { openSeatStream } from "@/lib/games/live/stream";
import { remoteGames } from "@/lib/games/seats/seats";
import { aRoom } from "../support/rooms";

async function aLentGame() {
  const room = await aRoom();
  const [remote, student] = [await room.join({ kind: "remote" }), await room.join("A")];
  await room.act({ type: "pair", code: (await room.seatOf(remote))!.pairingCode });
  const { token } = await makeHostLink(room.teacher, room.gameId);
  const access = async () => ({
    substitute: (await gameOfHostLink(token)) === room.gameId,
    remote: (await remoteGames(remote)).includes(room.gameId),
    student: (await room.seatOf(student))?.status === "seated",
  });
  return { ...room, remote, access };
}

async function resetByCommand({ id }) {
  const { email } = await db().teacher.findUniqueOrThrow({ where: { id } });
  return givePassword({ task: "reset-password", email });
}

it.each([
  ["Settings", ({ id }) => setPassword({ id }, "a new password", "change")],
  ["a mailed link", ({ id }) => setPassword({ id }, "a new password", "mail")],
  ["the launcher", resetByCommand],
])("a new password from %s ends that teacher's host links and remotes, and no seat", async (_, change) => {
  const [own, others] = [await aLentGame(), await aLentGame()];
  await change(own.teacher);
  expect(await own.access()).toEqual({ substitute: false, remote: false, student: true });
  expect(await others.access()).toEqual({ substitute: true, remote: true, student: true });
});

it("a new password closes the stream that a remote has open", async () => {
  const { teacher, remote, gameId } = await aLentGame();
  const stream = await openSeatStream(remote, gameId, { after: null, isPolling: false, table: null });
  const events: string[] = [];
  const reader = stream.getReader();
  void (async () => {
    for (let part = await reader.read(); !part.done; part = await reader.read())
      events.push(/^event: (\w+)/.exec(String(part.value))![1]!);
  })();
  await expect.poll(() => events, { timeout: 20_000 }).toContain("frame");
  await setPassword({ id: teacher.id }, "a new password", "change");
  await expect.poll(() => events, { timeout: 20_000 }).toContain("end");
});
