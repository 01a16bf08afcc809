import { db } from "@/lib/db/client";
import type { Student } from "./student";

/** Who someone is at an OpenID Connect provider. It holds no name and no address. */
export interface SchoolAccount {
  issuer: string;
  subject: string;
}

interface SeatBasis {
  kind: "seat";
  seatId: string;
  /** When the class's switch was turned on, so that turning it off and on again brings no sign-in back. */
  allowedAt: number;
}

/** What a student's sign-in rests on, if not their card. The sign-in ends when this no longer holds. */
export type SignInBasis = SeatBasis | { kind: "account"; account: SchoolAccount };

async function isSeatTrusted({ seatId, allowedAt }: SeatBasis, { id, classId }: Student): Promise<boolean> {
  const seat = await db().seat.findFirst({
    where: {
      id: seatId,
      status: "seated",
      game: { class: { id: classId, keepsSignInSince: new Date(allowedAt) } },
    },
    select: {
      device: true,
      player: true,
      game: { select: { participants: { where: { studentId: id }, select: { player: true } } } },
    },
  });
  if (!seat?.game.participants.some(({ player }) => player === seat.player)) return false;
  // The teacher may notice only in a later game that the device is not this student's. Seats' ids rise with time.
  const removed = { device: seat.device, status: "removed", id: { gt: seatId }, game: { classId } } as const;
  return (await db().seat.count({ where: removed })) === 0;
}

export async function stillHolds(basis: SignInBasis, student: Student): Promise<boolean> {
  if (basis.kind === "seat") return isSeatTrusted(basis, student);
  return (await db().studentIdentity.count({ where: { ...basis.account, studentId: student.id } })) > 0;
}
