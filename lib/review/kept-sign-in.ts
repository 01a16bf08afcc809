// A class's teacher may let a phone stay signed in as the student whose name it tapped in a game.
import type { Device } from "@/lib/access/device";
import type { Teacher } from "@/lib/access/teacher";
import type { SignInBasis } from "@/lib/auth/sign-in-basis";
import { findClass } from "@/lib/classes/classes";
import { db } from "@/lib/db/client";
import { DAY_MS } from "@/lib/durations";
import { deviceGame, seatsOf } from "./open/device-games";

/** The student as whom a device has played. */
export interface SeatedStudent {
  studentId: string;
  /** Set if the device may be signed in as them. */
  signIn?: { code: string; basis: SignInBasis };
}

export async function keepsSignIn(teacher: Teacher, classId: string): Promise<boolean> {
  await findClass(db(), teacher, classId);
  return (await db().class.count({ where: { id: classId, keepsSignInSince: { not: null } } })) > 0;
}

/** Turning it off signs out every device that it had signed in. Turning it on a second time changes nothing. */
export async function setKeepsSignIn(teacher: Teacher, classId: string, isOn: boolean): Promise<void> {
  await findClass(db(), teacher, classId);
  await db().class.updateMany({
    where: { id: classId, ...(isOn && { keepsSignInSince: null }) },
    data: { keepsSignInSince: isOn ? new Date() : null },
  });
}

/** Null until the game has ended, and for a table's device or a game with no class. */
export async function seatedStudent(device: Device, gameId: string): Promise<SeatedStudent | null> {
  const endedAt = (await deviceGame(device, gameId))?.endedAt;
  const seat = await db().seat.findFirst({ where: { ...seatsOf(device), gameId } });
  if (!endedAt || !seat || seat.player === null) return null;
  const student = await db().student.findFirst({
    where: {
      removedAt: null,
      class: { archivedAt: null, games: { some: { id: gameId } } },
      participants: { some: { gameId, player: seat.player } },
    },
    select: { id: true, code: true, codeReplacedAt: true, class: { select: { keepsSignInSince: true } } },
  });
  if (!student) return null;
  const { id: studentId, code, codeReplacedAt } = student;
  const allowedAt = student.class.keepsSignInSince?.getTime();
  // An old seat must not open a review, nor let a device back in that a new card was meant to shut out.
  const isFresh = Date.now() - endedAt.getTime() < DAY_MS && !(codeReplacedAt && codeReplacedAt > endedAt);
  if (allowedAt === undefined || !isFresh) return { studentId };
  return { studentId, signIn: { code, basis: { kind: "seat", seatId: seat.id, allowedAt } } };
}
