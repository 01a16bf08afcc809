import { z } from "zod";
import { checkRunsGame, type Referee } from "@/lib/access/referee";
import { typedCode } from "@/lib/auth/codes";
import { db, type Transaction } from "@/lib/db/client";
import { SUPPORTS } from "@/lib/engine/rules";
import { LIMITS } from "@/lib/limits";
import { Problem } from "@/lib/problem";
import { THEMES } from "@/lib/themes";
import { openGame } from "../seats/join-codes";
import { touchGame } from "../seats/participants";
import { addNames, hasClass, removeNames } from "../seats/typed-names";
import { isSamePlace } from "../seats/wanted-seat";
import { startGame } from "../setup/make-tables";
import {
  FOR_ALL,
  checkCanSpare,
  commandAll,
  movePlayer,
  seatLateArrival,
  setSupportOfAll,
} from "../store/all-tables";
import { wakeWatcher } from "../store/change-signal";
import { id, index } from "../store/settings";
import { chooseTheme } from "./choose-theme";

const ids = z.array(id).max(LIMITS.gameWords);
/** With false, an action that would leave a table with too few students is refused. */
const mayFinish = z.boolean().optional();

/** What a referee does to the game as a whole. Each can be repeated with no further effect. */
export const roomActionSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("open") }),
  z.object({ type: z.literal("start") }),
  z.object({ type: z.literal("lock"), isLocked: z.boolean() }),
  z.object({ type: z.enum(["approve", "free", "remove"]), seatIds: ids, mayFinish }),
  z.object({ type: z.literal("pair"), code: z.string().max(LIMITS.nameLength) }),
  z.object({ type: z.literal("judge"), wordIds: ids, verdict: z.enum(["accepted", "declined"]) }),
  z.object({ type: z.literal("all"), command: z.enum(FOR_ALL) }),
  z.object({ type: z.literal("support"), support: z.enum(SUPPORTS) }),
  z.object({ type: z.literal("theme"), theme: z.enum(THEMES) }),
  z.object({
    type: z.literal("move"),
    player: index,
    table: index.nullable(),
    mayFinish,
  }),
  z.object({ type: z.literal("addNames"), names: z.array(z.string()).max(LIMITS.classStudents) }),
  z.object({ type: z.literal("removeName"), player: index, mayFinish }),
]);
export type RoomAction = z.infer<typeof roomActionSchema>;

/** Seats waiting devices and returns their players. A remote is skipped, because only its pairing code lets it in. */
async function approve(tx: Transaction, gameId: string, seatIds: string[]): Promise<number[]> {
  const seats = await tx.seat.findMany({ where: { gameId }, orderBy: { id: "asc" } });
  const waiting = seats.filter(
    (it) => seatIds.includes(it.id) && it.status === "waiting" && it.kind !== "remote",
  );
  const players: number[] = [];
  for (const seat of waiting.filter(
    (it, at) => !waiting.slice(0, at).some((other) => isSamePlace(other, it)),
  )) {
    const [player = seat.player] = seat.name ? await addNames(tx, gameId, [seat.name]) : [];
    const replaced = seats.filter((it) => it.status === "seated" && isSamePlace(it, { ...seat, player }));
    await tx.seat.deleteMany({ where: { id: { in: replaced.map((it) => it.id) } } });
    await tx.seat.update({ where: { id: seat.id }, data: { status: "seated", player, name: "" } });
    if (player !== null) players.push(player);
  }
  return players;
}

/** Removes devices. In a game with no class their typed names are removed too, and those players are returned. */
async function removeDevices(tx: Transaction, gameId: string, seatIds: string[]): Promise<number[]> {
  const where = { gameId, id: { in: seatIds } };
  const seated = await tx.seat.findMany({ where: { ...where, status: "seated" } });
  await tx.suggestion.deleteMany({ where: { gameId, seatId: { in: seatIds }, verdict: "waiting" } });
  await tx.seat.updateMany({
    where,
    data: { status: "removed", player: null, tableNumber: null, name: "", pairingCode: null },
  });
  if (await hasClass(tx, gameId)) return [];
  const players = seated.flatMap(({ player }) => player ?? []);
  await removeNames(tx, gameId, players);
  return players;
}

/** The players who must still be added to a table or taken off one, once the room has changed. */
interface PlayerChanges {
  arrived?: number[];
  gone?: number[];
}

async function changeRoom(
  tx: Transaction,
  gameId: string,
  action: RoomAction,
): Promise<PlayerChanges | undefined> {
  await touchGame(tx, gameId);
  switch (action.type) {
    case "open":
      return void (await openGame(tx, gameId));
    case "lock":
      return void (await tx.game.updateMany({ where: { id: gameId }, data: { isLocked: action.isLocked } }));
    case "approve":
      return { arrived: await approve(tx, gameId, action.seatIds) };
    case "addNames":
      return { arrived: await addNames(tx, gameId, action.names) };
    case "removeName":
      await removeNames(tx, gameId, [action.player]);
      return { gone: [action.player] };
    case "free":
      return void (await tx.seat.deleteMany({ where: { gameId, id: { in: action.seatIds } } }));
    case "remove":
      return { gone: await removeDevices(tx, gameId, action.seatIds) };
    case "pair": {
      const where = { gameId, kind: "remote", pairingCode: typedCode(action.code) } as const;
      const { count } = await tx.seat.updateMany({ where, data: { status: "seated" } });
      if (count === 0) throw new Problem("play:problem.wrongPairing");
      return;
    }
    case "judge": {
      const where = { gameId, id: { in: action.wordIds } };
      return void (await tx.suggestion.updateMany({ where, data: { verdict: action.verdict } }));
    }
    case "all":
      return void (await tx.game.updateMany({
        where: { id: gameId },
        data: { isPaused: action.command === "pause" },
      }));
    default:
      return;
  }
}

/** The players who leave a game with no class when these devices are removed. */
async function namesOnSeats(gameId: string, seatIds: string[]): Promise<number[]> {
  const seats = await db().seat.findMany({
    where: { gameId, id: { in: seatIds }, status: "seated", game: { classId: null } },
  });
  return seats.flatMap(({ player }) => player ?? []);
}

export async function runRoomAction(referee: Referee, gameId: string, action: RoomAction): Promise<void> {
  await checkRunsGame(referee, gameId);
  if (action.type === "start") return startGame(gameId);
  if (action.type === "support") return setSupportOfAll(gameId, action.support);
  if (action.type === "theme") return chooseTheme(referee, gameId, action.theme);
  if (action.type === "move") return movePlayer(gameId, action.player, action.table, action.mayFinish);
  if (action.type === "removeName" && action.mayFinish === false)
    await checkCanSpare(gameId, [action.player]);
  if (action.type === "remove" && action.mayFinish === false)
    await checkCanSpare(gameId, await namesOnSeats(gameId, action.seatIds));
  // Tables change only after this transaction ends. A command locks its table before its game, so holding the game's
  // lock while waiting for a table could deadlock.
  const players = await db().$transaction((tx) => changeRoom(tx, gameId, action));
  wakeWatcher();
  if (action.type === "all") await commandAll(gameId, action.command);
  for (const player of players?.arrived ?? []) await seatLateArrival(gameId, player);
  for (const player of players?.gone ?? []) await movePlayer(gameId, player, null);
}
