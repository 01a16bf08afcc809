import type { Transaction } from "@/lib/db/client";
import type { Participant, Student } from "@/lib/db/generated/client";
import { seatingOf, smallestSide } from "@/lib/engine/sides";
import { gameSettingsSchema, type GameSettings } from "../store/settings";
import { asJson } from "../store/stored-state";
import { redeal } from "./deal";
import { addParticipants, touchGame } from "./participants";
import { REMOVED_NAME } from "./removed-name";
import { remainingTables, renumberSeats } from "./table-numbers";

type ClassPlayer = Pick<Participant, "player" | "name"> & {
  student: Pick<Student, "classId" | "removedAt"> | null;
};

/** A player is former once removed from the class, moved to another or erased, or once their typed name is removed. */
export function formerPlayers(game: { classId: string | null; participants: ClassPlayer[] }): number[] {
  if (game.classId === null)
    return game.participants.flatMap(({ player, name }) => (name === REMOVED_NAME ? player : []));
  return game.participants.flatMap(({ player, student }) =>
    student?.classId === game.classId && !student.removedAt ? [] : player,
  );
}

/** Keeps only these students in the teacher's seating plan. Anyone left with too few partners joins another group. */
export function planWithOnly(settings: GameSettings, kept: Set<string>): GameSettings {
  const { sides, tables, rules } = settings;
  const dealtAgain = (groups: string[][], smallest: number, seating = seatingOf(rules)): string[][] => {
    const left = groups.map((group) => group.filter((id) => kept.has(id)));
    const whole = left.filter(({ length }) => length >= smallest);
    return whole.length === 0 ? left : redeal(whole, left.flat(), seating);
  };
  return {
    ...settings,
    sides: dealtAgain(sides, smallestSide(rules)),
    tables: dealtAgain(tables, 2, "teams"),
  };
}

/** Stores a lobby's changed plan, which seats the `kept` students. Shared devices follow if a table has closed. */
export async function savePlan(
  tx: Transaction,
  gameId: string,
  before: GameSettings,
  after: GameSettings,
  kept: Set<string>,
): Promise<void> {
  if (after.tables.length < before.tables.length) {
    const left = before.tables.map((table) => table.filter((id) => kept.has(id)));
    await renumberSeats(tx, gameId, remainingTables(left));
  }
  await tx.game.update({ where: { id: gameId }, data: { settings: asJson(after) }, select: { id: true } });
}

/**
 * Brings a game's room in line with its class: new students can be added as late arrivals, names are as they are
 * today, and former students lose their seats and their places in the lobby's plan. The tables are left alone.
 */
export async function followClass(tx: Transaction, gameId: string): Promise<void> {
  await touchGame(tx, gameId);
  const game = await tx.game.findUnique({
    where: { id: gameId },
    include: {
      class: { select: { students: { where: { removedAt: null }, orderBy: { position: "asc" } } } },
      participants: { include: { student: true } },
      _count: { select: { tables: true } },
    },
  });
  if (!game?.class) return;
  const { students } = game.class;

  const known = new Set(game.participants.map(({ studentId }) => studentId));
  const added = students.flatMap(({ id, name, support }) =>
    known.has(id) ? [] : { studentId: id, name, support },
  );
  if (added.length > 0) await addParticipants(tx, gameId, added);

  for (const { id, name, student } of game.participants) {
    if (student && student.name !== name)
      await tx.participant.updateMany({ where: { id }, data: { name: student.name } });
  }

  const former = formerPlayers(game);
  if (former.length === 0) return;
  await tx.seat.deleteMany({ where: { gameId, player: { in: former } } });
  if (game._count.tables > 0) return;
  const before = gameSettingsSchema.parse(game.settings);
  const inClass = new Set(students.map(({ id }) => id));
  await savePlan(tx, gameId, before, planWithOnly(before, inClass), inClass);
}
