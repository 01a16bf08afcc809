import type { Device } from "@/lib/access/device";
import { db } from "@/lib/db/client";
import { LIMITS } from "@/lib/limits";
import { Problem } from "@/lib/problem";
import { seatLateArrival, unseatLateArrival } from "../store/all-tables";
import { wakeWatcher } from "../store/change-signal";
import { gameSettingsSchema } from "../store/settings";
import { isUnnamed } from "../store/stand-ins";
import { formerPlayers } from "./follow-class";
import { touchGame } from "./participants";
import { isHeld, isSamePlace, wantedSeat, type SeatChoice } from "./wanted-seat";

/** The caller must have checked the join code. Asking twice for the same seat changes nothing. */
export async function takeSeat(device: Device, gameId: string, choice: SeatChoice): Promise<void> {
  const seat = await db().$transaction(async (tx) => {
    await touchGame(tx, gameId);
    const game = await tx.game.findUniqueOrThrow({
      where: { id: gameId },
      include: { seats: true, participants: { include: { student: true } } },
    });
    const own = game.seats.find((it) => it.device === device.key);
    if (own?.status === "removed") throw new Problem("play:problem.removed", {}, 403);
    if (own?.kind === "remote" && choice.kind === "remote") return own;
    if (own?.status === "seated" && choice.kind === "remote") throw new Problem("play:problem.hasSeat");
    const isForStudent = choice.kind !== "table" && choice.kind !== "remote";
    if (isForStudent && isUnnamed(gameSettingsSchema.parse(game.settings)))
      throw new Problem("play:problem.unnamed");
    const others = game.seats.filter((it) => it !== own);
    const { classId, isLocked } = game;
    const former = formerPlayers(game);
    const participants = game.participants.filter(({ player }) => !former.includes(player));
    const wanted = await wantedSeat(
      tx,
      { id: gameId, hasClass: classId !== null, isLocked, participants, others },
      choice,
    );
    if (own?.status === "seated" && isSamePlace(own, wanted)) return own;
    if (own?.name && choice.kind === "name" && own.name === wanted.name) return own;
    // A locked game takes requests only from a device that replaces another, and from the teacher's remote.
    const isNewcomer = choice.kind === "player" && !isHeld(wanted, others);
    if (isLocked && (isNewcomer || own?.status === "seated"))
      throw new Problem("play:problem.locked", {}, 403);
    if (others.length >= LIMITS.gameDevices)
      throw new Problem("play:problem.full", { limit: LIMITS.gameDevices }, 409);
    // The seat is updated in place, so that changing seats does not reset the limit on offered words.
    if (own && !wanted.name) return tx.seat.update({ where: { id: own.id }, data: wanted });
    // A new name gets a new seat id, or the teacher's click on the old request could approve a name they had not read.
    if (own) await tx.seat.delete({ where: { id: own.id } });
    return tx.seat.create({ data: { ...wanted, gameId, device: device.key } });
  });
  wakeWatcher();
  if (seat.status === "seated" && seat.player !== null) await seatLateArrival(gameId, seat.player);
}

/**
 * Gives up the device's seat, and returns the join code so that it can pick another. A device that the teacher has
 * removed stays removed.
 */
export async function leaveSeat(device: Device, gameId: string): Promise<{ code: string | null }> {
  const where = { gameId, device: device.key, status: { not: "removed" as const } };
  const seat = await db().seat.findFirst({ where, include: { game: { include: { participants: true } } } });
  if (!seat) return { code: null };
  await db().$transaction(async (tx) => {
    await touchGame(tx, gameId);
    await tx.seat.deleteMany({ where });
  });
  wakeWatcher();
  // A student who tapped an absent classmate's name by mistake must not leave that classmate in the game.
  const { player, status, game } = seat;
  const { sides, tables } = gameSettingsSchema.parse(game.settings);
  const studentId = game.participants.find((it) => it.player === player)?.studentId;
  if (
    status === "seated" &&
    player !== null &&
    studentId &&
    ![...sides, ...tables].flat().includes(studentId)
  )
    await unseatLateArrival(gameId, player);
  return { code: game.joinCode };
}

export async function remoteGames(device: Device): Promise<string[]> {
  const seats = await db().seat.findMany({
    where: { device: device.key, kind: "remote", status: "seated", game: { openUntil: { gt: new Date() } } },
    select: { gameId: true },
  });
  return seats.map(({ gameId }) => gameId);
}
