import { randomBytes } from "node:crypto";
import type { Teacher } from "@/lib/auth/teacher";
import { db } from "@/lib/db/client";
import { newTable, seatingFault, seatingLimits } from "@/lib/game/new-table";
import { least, presentIn, seatingOf, smallestSide } from "@/lib/game/sides";
import { Problem, notFound } from "@/lib/problem";
import { writingWords } from "@/lib/words/words";
import { redeal } from "./deal";
import { freezeWords } from "./game-words";
import { gameSettingsSchema, type GameSettings } from "./schemas";
import { asJson, readState } from "./stored-state";
import { recentTurns } from "./turn-history";

export async function createGame(teacher: Teacher, settings: GameSettings): Promise<{ id: string }> {
  const { classId, rules } = settings;
  const schoolClass = await db().class.findUnique({
    where: { id: classId, teacherId: teacher.id },
    include: { students: { where: { removedAt: null }, orderBy: { position: "asc" } } },
  });
  if (!schoolClass) throw new Problem("games:problem.classGone", {}, 404);
  const players = new Map(schoolClass.students.map(({ id }, player) => [id, player]));
  const seated = settings.sides.flat();
  if (seated.some((id) => !players.has(id)) || new Set(seated).size < seated.length) {
    throw new Problem("games:problem.classChanged", {}, 409);
  }
  const fault = seatingFault(
    rules,
    settings.sides.map(({ length }) => length),
  );
  if (fault) throw new Problem(`games:problem.${fault}`, seatingLimits(rules));

  // Whoever has had the fewest turns lately goes first: on their side, and among the sides.
  const history = await recentTurns(teacher, [classId]);
  const turnsOf = (id: string): number => (id === settings.firstStudentId ? -1 : (history.get(id) ?? 0));
  const ordered = settings.sides.map((side) => side.toSorted((a, b) => turnsOf(a) - turnsOf(b)));
  const first = least(ordered, (side) => Math.min(...side.map(turnsOf)));
  const sides = ordered.map((side) => side.flatMap((id) => players.get(id) ?? []));
  const firstSide = ordered.findIndex((side) => side === first);

  // The absent are participants too, so that the screen can add a late arrival with no network.
  const participants = schoolClass.students.map(({ id, name, support }, player) => ({
    player,
    studentId: id,
    name,
    support: support ?? rules.support,
  }));
  // In turn with edits to the sets, which could otherwise delete a word between its copying and its saving.
  return writingWords(teacher, async (tx) => {
    const seed = randomBytes(16).toString("hex");
    const { title, words } = await freezeWords(tx, teacher, settings, seed);
    const state = newTable({ seed, rules, slips: words, sides, firstSide }, Date.now());
    return tx.game.create({
      data: {
        teacherId: teacher.id,
        classId,
        title,
        format: rules.format,
        settings: asJson(settings),
        screenLocale: settings.screenLocale,
        words: { createMany: { data: words } },
        participants: { createMany: { data: participants } },
        tables: { create: { number: 0, state: asJson(state) } },
      },
      select: { id: true },
    });
  });
}

/** A new game with the same settings, and the sides as the old one left them. */
export async function playAgain(teacher: Teacher, gameId: string): Promise<{ id: string }> {
  const game = await db().game.findUnique({
    where: { id: gameId, teacherId: teacher.id },
    include: {
      tables: true,
      participants: { where: { student: { removedAt: null } }, include: { student: true } },
    },
  });
  if (!game?.tables[0]) throw notFound();
  const settings = gameSettingsSchema.parse(game.settings);
  const state = readState(game.tables[0].state);
  const inClass = game.participants.filter(({ student }) => student?.classId === settings.classId);
  const studentIds = new Map(inClass.map(({ player, studentId }) => [player, studentId]));
  const left = state.sides.map((_, side) =>
    presentIn(state, side).flatMap((player) => studentIds.get(player) ?? []),
  );
  // Students who have left the class since may have been someone's only partners.
  const whole = left.filter(({ length }) => length >= smallestSide(state.rules));
  const sides = redeal(whole, left.flat(), seatingOf(state.rules));
  const { ending } = settings.rules;
  // A bell that has rung leaves the game its length in minutes.
  const hasRung = ending.kind === "time" && ending.bellAt !== null && ending.bellAt < Date.now();
  const rules = { ...settings.rules, ending: hasRung ? { ...ending, bellAt: null } : ending };
  return createGame(teacher, { ...settings, sides, rules, firstStudentId: null });
}
