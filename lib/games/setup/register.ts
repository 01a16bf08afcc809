import { checkRunsGame, type Referee } from "@/lib/access/referee";
import { db } from "@/lib/db/client";
import { isPresent, seatingOf } from "@/lib/engine/sides";
import { Problem, isProblem, notFound } from "@/lib/problem";
import { redeal } from "../seats/deal";
import { followClass, formerPlayers, planWithOnly, savePlan } from "../seats/follow-class";
import { touchGame } from "../seats/participants";
import { planFault, planOfTables, plannedSizes } from "../seats/seating-plan";
import { checkCanSpare, movePlayer, seatLateArrival } from "../store/all-tables";
import { wakeWatcher } from "../store/change-signal";
import { isUnderWay } from "../store/host-links";
import { gameSettingsSchema, type GameSettings } from "../store/settings";
import { readState } from "../store/stored-state";

/** A line of the register. It says nothing about the student's support, since the class may see it. */
export interface RegisterLine {
  player: number;
  name: string;
  isHere: boolean;
}

/** The students of the game's class, in its order. It is empty for a game with no class. */
async function readRegister(gameId: string): Promise<RegisterLine[]> {
  const game = await db().game.findUniqueOrThrow({
    where: { id: gameId },
    include: { participants: { include: { student: true } }, tables: true, seats: true },
  });
  if (game.classId === null) return [];
  const states = game.tables.map(readState);
  const planned = planOfTables(gameSettingsSchema.parse(game.settings), game.participants, game.seats).flat();
  const former = formerPlayers(game);
  return game.participants
    .filter(({ player }) => !former.includes(player))
    .sort((a, b) => (a.student?.position ?? 0) - (b.student?.position ?? 0))
    .map(({ player, name }) => ({
      player,
      name,
      isHere: states.length > 0 ? states.some((state) => isPresent(state, player)) : planned.includes(player),
    }));
}

export async function registerOf(referee: Referee, gameId: string): Promise<RegisterLine[]> {
  await checkRunsGame(referee, gameId);
  // The class may have changed since the game was saved.
  await db().$transaction((tx) => followClass(tx, gameId));
  return readRegister(gameId);
}

function planWith(settings: GameSettings, studentId: string): GameSettings {
  const { sides, tables, tableSize, rules } = settings;
  return tableSize === null
    ? { ...settings, sides: redeal(sides, [...new Set([...sides.flat(), studentId])], seatingOf(rules)) }
    : { ...settings, tables: redeal(tables, [...new Set([...tables.flat(), studentId])], "teams") };
}

/** Changes the seating plan of a game in its lobby. It returns false if the game has tables already. */
function markInLobby(gameId: string, player: number, isHere: boolean): Promise<boolean> {
  return db().$transaction(async (tx) => {
    await touchGame(tx, gameId);
    if ((await tx.table.count({ where: { gameId } })) > 0) return false;
    const { studentId, game } = await tx.participant.findUniqueOrThrow({
      where: { gameId_player: { gameId, player } },
      select: { studentId: true, game: { select: { settings: true } } },
    });
    if (studentId === null) throw notFound();
    const before = gameSettingsSchema.parse(game.settings);
    const here = new Set([...before.sides, ...before.tables].flat());
    if (isHere) {
      await savePlan(tx, gameId, before, planWith(before, studentId), here.add(studentId));
      return true;
    }
    here.delete(studentId);
    const after = planWithOnly(before, here);
    if (planFault(after, plannedSizes(after))) throw tooFew();
    await tx.seat.deleteMany({ where: { gameId, player } });
    await savePlan(tx, gameId, before, after, here);
    return true;
  });
}

function tooFew(): Problem {
  return new Problem("cover:problem.tooFew", {}, 409);
}

async function markAtTables(gameId: string, player: number, isHere: boolean): Promise<void> {
  const hosted = { gameId, hostId: { not: null } };
  if ((await db().table.count({ where: hosted })) > 0) {
    // A change made here would void the moves that a host has not yet sent.
    if (await isUnderWay(gameId)) throw new Problem("cover:problem.running", {}, 409);
    await db().table.updateMany({ where: hosted, data: { hostId: null } });
  }
  if (isHere) return seatLateArrival(gameId, player);
  await checkCanSpare(gameId, [player]).catch((error: unknown) => {
    throw isProblem(error) ? tooFew() : error;
  });
  await movePlayer(gameId, player, null, false);
}

/** Takes a student out of the game, or puts them in. It can be repeated, and starts none of the game's minutes. */
export async function markPresence(
  referee: Referee,
  gameId: string,
  player: number,
  isHere: boolean,
): Promise<void> {
  await checkRunsGame(referee, gameId);
  if (!(await readRegister(gameId)).some((line) => line.player === player)) throw notFound();
  if (await markInLobby(gameId, player, isHere)) wakeWatcher();
  else await markAtTables(gameId, player, isHere);
}
