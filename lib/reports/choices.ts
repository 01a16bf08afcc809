import { teacherClassesSql, teacherGames } from "@/lib/access/scopes";
import { readableSetsSql, seenWords } from "@/lib/access/seen-words";
import type { Teacher } from "@/lib/access/teacher";
import { db } from "@/lib/db/client";
import { MINUTE } from "@/lib/engine/clock";
import type { Filter } from "./filter";
import { TOPIC } from "./scope";

interface Named {
  id: string;
  name: string;
}

export interface FilterChoices {
  /** The class that played last comes first. */
  classes: (Named & { archivedAt: Date | null })[];
  /** The class that played last. An archived one counts only if no other has played. */
  lastClassId: string | null;
  sets: Named[];
  topics: string[];
  languages: string[];
  /** The names of the filter's one word and one game. */
  word: { term: string; language: string } | null;
  game: { title: string; classId: string | null } | null;
}

/** Lists what the filters offer. Archived classes and sets are included, because their results remain. */
export async function filterChoices(teacher: Teacher, { word, game }: Filter): Promise<FilterChoices> {
  const classes = await db().$queryRaw<(Named & { archivedAt: Date | null; playedAt: Date | null })[]>`
    SELECT id, name, "archivedAt", (SELECT max("playedAt") FROM "Attempt" WHERE "classId" = c.id) AS "playedAt"
    FROM "Class" c WHERE ${teacherClassesSql(teacher, "c")} ORDER BY "playedAt" DESC NULLS LAST, name`;
  const played = classes.filter(({ playedAt }) => playedAt);
  const sets = await db().$queryRaw<(Named & { topic: string | null })[]>`
    SELECT id, title AS name, ${TOPIC} AS topic FROM "WordSet" s WHERE ${readableSetsSql(teacher, "s")}`;
  const languages = await db().word.groupBy({ by: ["language"], where: seenWords(teacher) });
  const select = { term: true, language: true };
  return {
    classes: classes.map(({ id, name, archivedAt }) => ({ id, name, archivedAt })),
    lastClassId: (played.find(({ archivedAt }) => !archivedAt) ?? played[0])?.id ?? null,
    sets: sets.map(({ id, name }) => ({ id, name })),
    topics: [...new Set(sets.flatMap(({ topic }) => topic ?? []))],
    languages: languages.map(({ language }) => language),
    word: word ? await db().word.findFirst({ where: { id: word, ...seenWords(teacher) }, select }) : null,
    game: game
      ? await db().game.findUnique({
          where: { id: game, ...teacherGames(teacher) },
          select: { title: true, classId: true },
        })
      : null,
  };
}

/** Whether a game is in play. Its missed words go back into the hat, so a projected report would give them away. */
export async function isHatInUse(teacher: Teacher): Promise<boolean> {
  const playedAt = { gt: new Date(Date.now() - 30 * MINUTE) };
  return (await db().table.count({ where: { game: teacherGames(teacher), finishedAt: null, playedAt } })) > 0;
}
