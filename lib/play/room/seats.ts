import { readableCode } from "@/lib/auth/codes";
import { checkStudentName } from "@/lib/classes/checks";
import { db, type Transaction } from "@/lib/db/client";
import type { Participant, Seat } from "@/lib/db/generated/client";
import { LIMITS } from "@/lib/limits";
import { Problem } from "@/lib/problem";
import { wakeWatcher } from "../live/watcher";
import { gameSettingsSchema } from "../schemas";
import { seatLateArrival, unseatLateArrival } from "./all-tables";
import type { Device } from "./device";
import { touchGame } from "./participants";
import { tableNumbers } from "./table-numbers";

const PAIRING_LENGTH = 5;

/** What a device asks to be. */
export type Choice =
  | { kind: "player"; player: number }
  | { kind: "student"; studentId: string }
  | { kind: "name"; name: string }
  | { kind: "table"; number: number }
  | { kind: "remote" };

type Wanted = Pick<Seat, "kind" | "status" | "player" | "tableNumber" | "name" | "pairingCode">;

/** Whether both are for the same student or the same table. */
export function isSamePlace(a: Pick<Seat, "player" | "tableNumber">, b: typeof a): boolean {
  return (a.player ?? a.tableNumber) !== null && a.player === b.player && a.tableNumber === b.tableNumber;
}

function pairingCode(seats: Seat[]): string {
  const code = readableCode(PAIRING_LENGTH);
  return seats.some((it) => it.pairingCode === code) ? pairingCode(seats) : code;
}

function typedName(text: string, taken: { name: string }[]): string {
  const name = checkStudentName(text);
  if (taken.some((it) => it.name.toLowerCase() === name.toLowerCase()))
    throw new Problem("play:problem.nameTaken");
  return name;
}

async function wantedSeat(
  tx: Transaction,
  game: { id: string; hasClass: boolean; participants: Participant[]; others: Seat[] },
  choice: Choice,
): Promise<Wanted> {
  const blank = { status: "waiting", player: null, tableNumber: null, name: "", pairingCode: null } as const;
  if (choice.kind === "remote") return { ...blank, kind: "remote", pairingCode: pairingCode(game.others) };
  if (choice.kind === "name") {
    if (game.hasClass) throw new Problem("play:problem.notInClass");
    return { ...blank, kind: "player", name: typedName(choice.name, [...game.participants, ...game.others]) };
  }
  let place: Wanted;
  if (choice.kind === "table") {
    if (!(await tableNumbers(tx, game.id)).includes(choice.number)) throw new Problem("play:problem.noTable");
    place = { ...blank, kind: "table", tableNumber: choice.number };
  } else {
    const found = game.participants.find((it) =>
      choice.kind === "player" ? it.player === choice.player : it.studentId === choice.studentId,
    );
    if (!found || (game.hasClass && !found.studentId)) throw new Problem("play:problem.notInClass");
    place = { ...blank, kind: "player", player: found.player };
  }
  // A place that another device holds is the teacher's to give.
  const isTaken = game.others.some((it) => it.status === "seated" && isSamePlace(it, place));
  // So is a shared seat among students with their own devices, since it is shown every word.
  const isOdd =
    place.kind === "table" && game.others.some((it) => it.status === "seated" && it.kind === "player");
  return { ...place, status: isTaken || isOdd ? "waiting" : "seated" };
}

/** For a game whose code the device has shown. Asking twice for the same seat changes nothing. */
export async function takeSeat(device: Device, gameId: string, choice: Choice): Promise<void> {
  const seat = await db().$transaction(async (tx) => {
    await touchGame(tx, gameId);
    const game = await tx.game.findUniqueOrThrow({
      where: { id: gameId },
      include: { seats: true, participants: true },
    });
    const own = game.seats.find((it) => it.device === device.key);
    if (own?.status === "removed") throw new Problem("play:problem.removed", {}, 403);
    if (own?.kind === "remote" && choice.kind === "remote") return own;
    if (own?.status === "seated" && choice.kind === "remote") throw new Problem("play:problem.hasSeat");
    const others = game.seats.filter((it) => it !== own);
    const { participants, classId } = game;
    const wanted = await wantedSeat(
      tx,
      { id: gameId, hasClass: classId !== null, participants, others },
      choice,
    );
    if (own?.status === "seated" && isSamePlace(own, wanted)) return own;
    // The teacher's own phone need not wait for the lock: pairing is a lock of its own.
    if (game.isLocked && choice.kind !== "remote") throw new Problem("play:problem.locked", {}, 403);
    if (others.length >= LIMITS.gameDevices)
      throw new Problem("play:problem.full", { limit: LIMITS.gameDevices }, 409);
    // The row is kept, and with it the count of the words that this device has offered.
    return own
      ? tx.seat.update({ where: { id: own.id }, data: wanted })
      : tx.seat.create({ data: { ...wanted, gameId, device: device.key } });
  });
  wakeWatcher();
  if (seat.status === "seated" && seat.player !== null) await seatLateArrival(gameId, seat.player);
}

/**
 * Frees the place for another device, and gives the code for picking another. One that the teacher has removed
 * stays removed.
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
  // A tap on an absent classmate's name must not leave them in the game.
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
