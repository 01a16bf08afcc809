import type { Teacher } from "@/lib/auth/teacher";
import { db, type Transaction } from "@/lib/db/client";
import { presentIn, seatingOf, smallestSide } from "@/lib/game/sides";
import type { State } from "@/lib/game/state";
import { notFound } from "@/lib/problem";
import { createGame, type FindHardWords } from "./create-game";
import { redeal } from "./deal";
import { wakeWatcher } from "./live/watcher";
import { addParticipants, touchGame } from "./room/participants";
import { gameSettingsSchema, type GameSettings } from "./schemas";
import { readState } from "./stored-state";

/** The sides or tables as the old game left them. Students who have left the class may have been someone's only partners. */
function seatingAfter(
  states: State[],
  { rules, tableSize }: GameSettings,
  studentIds: Map<number, string | null>,
): Pick<GameSettings, "sides" | "tables"> {
  const seen = new Set<string>();
  const idsOf = (players: number[]): string[] =>
    players.flatMap((player) => studentIds.get(player) ?? []).filter((id) => seen.size < seen.add(id).size);
  const left = states.map((state) => state.sides.map((_, side) => idsOf(presentIn(state, side))));
  if (seen.size === 0) return { sides: [], tables: [] };
  if (tableSize !== null) {
    const tables = left.map((sides) => sides.flat()).filter(({ length }) => length > 1);
    return { sides: [], tables: redeal(tables, [...seen], "teams") };
  }
  const whole = left.flat().filter(({ length }) => length >= smallestSide(rules));
  return { sides: redeal(whole, [...seen], seatingOf(rules)), tables: [] };
}

/** Takes the code and the devices along, so that no one joins twice in a lesson. False if there are none. */
async function carryDevices(tx: Transaction, oldId: string, gameId: string): Promise<boolean> {
  await touchGame(tx, oldId);
  const old = await tx.game.findFirst({
    where: { id: oldId, nextGameId: null, openUntil: { gt: new Date() } },
    include: {
      seats: { orderBy: { id: "asc" } },
      participants: { orderBy: { player: "asc" } },
    },
  });
  if (!old) return false;
  if (old.classId === null)
    await addParticipants(
      tx,
      gameId,
      old.participants.map(({ name }) => ({ name })),
    );
  const people = await tx.participant.findMany({ where: { gameId } });
  const data = old.seats.flatMap(({ id, player, ...seat }) => {
    const studentId = player === null ? undefined : old.participants[player]?.studentId;
    const now =
      old.classId === null || player === null
        ? player
        : people.find((it) => it.studentId === studentId)?.player;
    return now === undefined ? [] : { ...seat, gameId, player: now };
  });
  const { joinCode, openUntil, isLocked } = old;
  await tx.seat.createMany({ data });
  await tx.game.update({ where: { id: oldId }, data: { joinCode: null, nextGameId: gameId } });
  await tx.game.update({ where: { id: gameId }, data: { joinCode, openUntil, isLocked } });
  return data.some(({ status }) => status === "seated");
}

/** A new game with the same settings. */
export async function playAgain(
  teacher: Teacher,
  gameId: string,
  findHardWords: FindHardWords,
): Promise<{ id: string }> {
  const game = await db().game.findUnique({
    where: { id: gameId, teacherId: teacher.id },
    include: {
      tables: { orderBy: { number: "asc" } },
      participants: { where: { student: { removedAt: null } }, include: { student: true } },
    },
  });
  if (!game?.tables[0]) throw notFound();
  // The devices are in that one already, so a second press or a retry must not make another.
  const begun = await db().game.findFirst({
    where: { id: game.nextGameId ?? "", tables: { every: { playedAt: null } } },
    select: { id: true },
  });
  if (begun) return begun;
  const settings = gameSettingsSchema.parse(game.settings);
  const inClass = game.participants.filter(({ student }) => student?.classId === settings.classId);
  const seating = seatingAfter(
    game.tables.map(readState),
    settings,
    new Map(inClass.map(({ player, studentId }) => [player, studentId])),
  );
  const { ending } = settings.rules;
  // A bell that has rung leaves the game its length in minutes.
  const hasRung = ending.kind === "time" && ending.bellAt !== null && ending.bellAt < Date.now();
  const rules = { ...settings.rules, ending: hasRung ? { ...ending, bellAt: null } : ending };
  const isOver = game.tables.every(({ finishedAt }) => finishedAt);
  const needsLobby = settings.collectsWords || settings.classId === null;
  const next = await createGame(
    teacher,
    { ...settings, ...seating, rules, firstStudentId: null },
    findHardWords,
    async (tx, id) => isOver && (await carryDevices(tx, gameId, id)) && !needsLobby,
  );
  wakeWatcher();
  return next;
}
