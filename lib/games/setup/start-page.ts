import { startedGamesSql, teacherClasses, teacherSets } from "@/lib/access/scopes";
import type { Teacher } from "@/lib/access/teacher";
import { savedGroupsOf, type SavedGroups } from "@/lib/classes/saved-groups";
import { db } from "@/lib/db/client";
import { SUPPORTS } from "@/lib/engine/rules";
import { listSets } from "@/lib/sets/sets";
import { forPicker } from "@/lib/sets/shelf/picker";
import type { Groupable } from "../seats/grouping";
import { gameSettingsSchema, type GameSettings } from "../store/settings";
import { recentTurns } from "./turn-history";

export interface StartChoices {
  sets: {
    id: string;
    title: string;
    origin: string;
    language: string;
    wordCount: number;
    simpleCount: number;
  }[];
  classes: {
    id: string;
    name: string;
    students: (Groupable & { name: string; recentTurns: number })[];
    saved: SavedGroups;
  }[];
  last: GameSettings | null;
}

/**
 * Reads all that the start page offers. Levels and home languages go out as bare numbers, which are enough to deal
 * tables, because the class may be watching the page.
 */
export async function startChoices(teacher: Teacher): Promise<StartChoices> {
  const sets = forPicker(await listSets(teacher));
  const simple = await db().entry.groupBy({
    by: ["setId"],
    where: { set: teacherSets(teacher), level: "simple" },
    _count: true,
  });
  const simpleCounts = new Map(simple.map(({ setId, _count }) => [setId, _count]));
  const classes = await db().class.findMany({
    where: { ...teacherClasses(teacher), archivedAt: null },
    orderBy: { name: "asc" },
    select: {
      id: true,
      name: true,
      students: {
        where: { removedAt: null },
        orderBy: { position: "asc" },
        select: {
          id: true,
          name: true,
          support: true,
          homeLanguage: true,
          savedTeam: true,
          savedTable: true,
        },
      },
    },
  });
  const history = await recentTurns(
    teacher,
    classes.map(({ id }) => id),
  );
  const [last] = await db().$queryRaw<{ settings: unknown }[]>`
    SELECT settings FROM "Game" WHERE ${startedGamesSql(teacher, "Game")} AND NOT settings @> '{"isPlayNow": true}'
    ORDER BY "createdAt" DESC LIMIT 1`;
  const languages = classes.flatMap(({ students }) => students.map((it) => it.homeLanguage?.split("-")[0]));
  return {
    sets: sets.map(({ id, title, origin, language, wordCount }) => ({
      id,
      title,
      origin,
      language,
      wordCount,
      simpleCount: simpleCounts.get(id) ?? 0,
    })),
    classes: classes.map((it) => ({
      ...it,
      saved: savedGroupsOf(it.students),
      students: it.students.map(({ id, name, support, homeLanguage }) => ({
        id,
        name,
        recentTurns: history.get(id) ?? 0,
        level: SUPPORTS.indexOf(support ?? "plain"),
        language: homeLanguage === null ? null : languages.indexOf(homeLanguage.split("-")[0]),
      })),
    })),
    last: gameSettingsSchema.safeParse(last?.settings).data ?? null,
  };
}
