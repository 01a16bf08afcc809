import type { Student } from "@/lib/auth/student";
import { db } from "@/lib/db/client";
import { localeOf, type Locale } from "@/lib/i18n/locales";
import type { SeatKind } from "../frame";
import { animalAt } from "./animals";
import type { Device } from "./device";
import { tableNumbers } from "./table-numbers";

export interface JoinChoices {
  locale: Locale;
  hasClass: boolean;
  isLocked: boolean;
  /** The seat that this device has, or has asked for. */
  ownSeat: SeatKind | null;
  players: { player: number; name: string; animal: string; isTaken: boolean; isSelf: boolean }[];
  tables: { number: number; isTaken: boolean }[];
}

/** For a game whose code the device has shown. A locked game shows no names. */
export async function joinChoices(
  device: Device | null,
  student: Student | null,
  gameId: string,
): Promise<JoinChoices> {
  const game = await db().game.findUniqueOrThrow({
    where: { id: gameId },
    include: {
      seats: true,
      participants: { include: { student: { select: { position: true, removedAt: true } } } },
    },
  });
  const locale = localeOf(game.screenLocale) ?? "en";
  const held = game.seats.filter((it) => it.status === "seated" && it.device !== device?.key);
  // A class's game keeps a nameless place for a student who has been erased.
  const canPlay = game.participants.filter((it) => (it.student ? !it.student.removedAt : !game.classId));
  const listed = game.isLocked ? [] : canPlay;
  return {
    locale,
    hasClass: game.classId !== null,
    isLocked: game.isLocked,
    ownSeat: game.seats.find((it) => it.device === device?.key)?.kind ?? null,
    players: listed
      .map(({ player, name, studentId, student: row }) => ({
        ...{ player, name, animal: animalAt(row?.position ?? player) },
        isTaken: held.some((it) => it.player === player),
        isSelf: studentId === student?.id,
      }))
      .sort((a, b) => a.name.localeCompare(b.name, locale)),
    tables: (await tableNumbers(db(), gameId)).map((number) => ({
      number,
      isTaken: held.some((it) => it.tableNumber === number),
    })),
  };
}
