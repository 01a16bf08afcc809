import type { Device } from "@/lib/access/device";
import { db, type Transaction } from "@/lib/db/client";
import type { Prisma, Seat } from "@/lib/db/generated/client";
import { isPresent } from "@/lib/engine/sides";
import { LIMITS } from "@/lib/limits";
import { Problem, isProblem } from "@/lib/problem";
import { seatLateArrival, unseatLateArrival } from "../store/all-tables";
import { batched } from "../store/batched";
import { wakeWatcher } from "../store/change-signal";
import { gameSettingsSchema } from "../store/settings";
import { isUnnamed } from "../store/stand-ins";
import { readState } from "../store/stored-state";
import { formerPlayers } from "./follow-class";
import { touchGame } from "./participants";
import { isHeld, isSamePlace, wantedSeat, type SeatChoice } from "./wanted-seat";

interface SeatRequest {
  device: Device;
  gameId: string;
  choice: SeatChoice;
}

const GAME_TO_JOIN = {
  id: true,
  classId: true,
  isLocked: true,
  settings: true,
  seats: true,
  participants: { include: { student: { select: { classId: true, removedAt: true } } } },
  tables: { select: { state: true } },
} as const;

/** It writes nothing before it has passed every check, so a refusal leaves the transaction as it was. */
async function seatFor(
  tx: Transaction,
  game: Prisma.GameGetPayload<{ select: typeof GAME_TO_JOIN }>,
  { device, choice }: SeatRequest,
): Promise<Seat> {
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
    { id: game.id, hasClass: classId !== null, isLocked, participants, others },
    choice,
  );
  if (own?.status === "seated" && isSamePlace(own, wanted)) return own;
  if (own?.name && choice.kind === "name" && own.name === wanted.name) return own;
  // A locked game takes requests only from a device that replaces another, and from the teacher's remote.
  const isNewcomer = choice.kind === "player" && !isHeld(wanted, others);
  if (isLocked && (isNewcomer || own?.status === "seated")) throw new Problem("play:problem.locked", {}, 403);
  if (others.length >= LIMITS.gameDevices)
    throw new Problem("play:problem.full", { limit: LIMITS.gameDevices }, 409);
  // The seat is updated in place, so that changing seats does not reset the limit on offered words.
  if (own && !wanted.name) return tx.seat.update({ where: { id: own.id }, data: wanted });
  // A new name gets a new seat id, or the teacher's click on the old request could approve a name they had not read.
  if (own) await tx.seat.delete({ where: { id: own.id } });
  return tx.seat.create({ data: { ...wanted, gameId: game.id, device: device.key } });
}

/**
 * A class joins all at once, so the requests that reach an instance together lock and read the game once. Each gets
 * its refusal, or the player who still has to be dealt to a table, or null.
 */
const seatTogether = batched(async (requests: [SeatRequest, ...SeatRequest[]]) => {
  const [{ gameId }] = requests;
  const outcomes = await db().$transaction(async (tx) => {
    await tx.$executeRaw`SELECT FROM "Game" WHERE id = ${gameId} FOR NO KEY UPDATE`;
    const game = await tx.game.findUniqueOrThrow({ where: { id: gameId }, select: GAME_TO_JOIN });
    const before = new Set(game.seats);
    const states = game.tables.map(({ state }) => readState({ state, past: [] }));
    const isLate = (player: number): boolean =>
      states.length > 0 && !states.some((it) => isPresent(it, player));
    const results: (Problem | number | null)[] = [];
    for (const request of requests) {
      try {
        const seat = await seatFor(tx, game, request);
        game.seats = [...game.seats.filter(({ device }) => device !== seat.device), seat];
        results.push(
          seat.status === "seated" && seat.player !== null && isLate(seat.player) ? seat.player : null,
        );
      } catch (error) {
        if (!isProblem(error)) throw error;
        results.push(error);
      }
    }
    if (game.seats.some((seat) => !before.has(seat))) await touchGame(tx, gameId);
    return results;
  });
  wakeWatcher();
  return outcomes;
});

/** The caller must have checked the join code. Asking twice for the same seat changes nothing. */
export async function takeSeat(device: Device, gameId: string, choice: SeatChoice): Promise<void> {
  const outcome = await seatTogether(gameId, { device, gameId, choice });
  if (isProblem(outcome)) throw outcome;
  if (outcome !== null) await seatLateArrival(gameId, outcome);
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
