import type { Teacher } from "@/lib/auth/teacher";
import { db } from "@/lib/db/client";
import { MINUTE } from "@/lib/game/clock";
import type { Filter } from "./filter";
import { TOPIC } from "./scope";

interface Named {
  id: string;
  name: string;
}

export interface FilterChoices {
  /** The one that played last comes first. */
  classes: Named[];
  sets: Named[];
  topics: string[];
  languages: string[];
  /** The names of the filter's one word and one game. */
  word: { term: string; language: string } | null;
  game: { title: string } | null;
}

/** What the filters offer. Archived classes and sets are among it: their results are still there. */
export async function filterChoices(teacher: Teacher, { word, game }: Filter): Promise<FilterChoices> {
  const teacherId = teacher.id;
  const classes = await db().$queryRaw<Named[]>`
    SELECT id, name FROM "Class" c WHERE "teacherId" = ${teacherId}
    ORDER BY (SELECT max("playedAt") FROM "Attempt" WHERE "classId" = c.id) DESC NULLS LAST, name`;
  const sets = await db().$queryRaw<(Named & { topic: string })[]>`
    SELECT id, title AS name, ${TOPIC} AS topic FROM "WordSet" s WHERE "teacherId" = ${teacherId}`;
  const languages = await db().word.groupBy({ by: ["language"], where: { teacherId } });
  const select = { term: true, language: true };
  return {
    classes,
    sets: sets.map(({ id, name }) => ({ id, name })),
    topics: [...new Set(sets.map(({ topic }) => topic))],
    languages: languages.map(({ language }) => language),
    word: word ? await db().word.findUnique({ where: { id: word, teacherId }, select }) : null,
    game: game
      ? await db().game.findUnique({ where: { id: game, teacherId }, select: { title: true } })
      : null,
  };
}

/** While a game is in mid-play, the words that it has missed are back in its hat. */
export async function isHatInUse(teacher: Teacher): Promise<boolean> {
  const playedAt = { gt: new Date(Date.now() - 30 * MINUTE) };
  return (
    (await db().table.count({ where: { game: { teacherId: teacher.id }, finishedAt: null, playedAt } })) > 0
  );
}
