import { createHash } from "node:crypto";
import { WITH_TEACHERS, teacherIdsOf } from "@/lib/access/class-handover";
import { colleagues, departmentClasses } from "@/lib/access/scopes";
import type { Teacher } from "@/lib/access/teacher";
import { db } from "@/lib/db/client";
import type { Prisma } from "@/lib/db/generated/client";
import { DAY_MS } from "@/lib/durations";
import { byName } from "../by-name";

/** A class made this recently may have been made for the coming year. */
const NEW_CLASS_MS = 120 * DAY_MS;
/** A game that has stood still for longer than this was given up. */
const UNFINISHED_MS = 14 * DAY_MS;

interface Named {
  id: string;
  name: string;
}

export interface YearClass extends Named {
  teacherIds: string[];
  /** Changes when the class's name, teachers or students do. Null if the teacher may not end the class's year. */
  stamp: string | null;
  /** Null for a class that the teacher does not teach. */
  students: Named[] | null;
  /** It seems to belong to the coming year already. */
  isNew: boolean;
  hasUnfinishedGame: boolean;
}

export interface YearOverview {
  /** The id of the teacher who is asking. */
  ownId: string;
  /** The whole department, or only the teacher if they work alone. */
  teachers: Named[];
  classes: YearClass[];
}

/** For Prisma's `include`: all that `stampOf` needs. */
export const STAMPED = {
  ...WITH_TEACHERS,
  students: { where: { removedAt: null }, orderBy: [{ position: "asc" }, { id: "asc" }] },
} satisfies Prisma.ClassInclude;

export type StampedClass = Prisma.ClassGetPayload<{ include: typeof STAMPED }>;

export function stampOf(found: StampedClass): string {
  const facts = [
    found.name,
    found.archivedAt,
    teacherIdsOf(found),
    found.students.map(({ id, name }) => [id, name]),
  ];
  return createHash("sha256").update(JSON.stringify(facts)).digest("base64url");
}

async function idsOf(classIds: string[], where: Prisma.ClassWhereInput): Promise<string[]> {
  const found = await db().class.findMany({
    where: { ...where, id: { in: classIds } },
    select: { id: true },
  });
  return found.map(({ id }) => id);
}

/**
 * A recent class is next year's if its students came from an archived class, or if it has not played while the teacher
 * has classes that are plainly this year's. So going through the step twice does not turn 8B into 9B.
 */
async function newClassIds(classIds: string[], now: number): Promise<string[]> {
  const createdAt = { gt: new Date(now - NEW_CLASS_MS) };
  const carried = await idsOf(classIds, {
    createdAt,
    students: { some: { formerPlaces: { some: { class: { archivedAt: { not: null } } } } } },
  });
  const unplayed = await idsOf(classIds, { createdAt, games: { none: {} } });
  return carried.length > 0 || unplayed.length < classIds.length ? [...carried, ...unplayed] : [];
}

/** The classes of the teacher's department that are not archived. Only those that they teach come with students. */
export async function yearOverview(teacher: Teacher): Promise<YearOverview> {
  const now = Date.now();
  const all = await db().class.findMany({
    where: { ...departmentClasses(teacher), archivedAt: null },
    include: STAMPED,
  });
  const taught = all.filter((it) => teacherIdsOf(it).includes(teacher.id)).map(({ id }) => id);
  const fresh = await newClassIds(taught, now);
  const unfinished = { finishedAt: null, playedAt: { gt: new Date(now - UNFINISHED_MS) } };
  const playing = await idsOf(taught, {
    games: {
      some: {
        OR: [
          { tables: { some: unfinished } },
          { hostExpiresAt: { gt: new Date(now) }, tables: { none: { finishedAt: { not: null } } } },
        ],
      },
    },
  });
  const teachers = await db().teacher.findMany({
    where: colleagues(teacher),
    select: { id: true, name: true },
  });
  return {
    ownId: teacher.id,
    teachers: teachers.sort(byName),
    classes: all.sort(byName).map((found) => {
      const isTaught = taught.includes(found.id);
      return {
        id: found.id,
        name: found.name,
        teacherIds: teacherIdsOf(found),
        stamp: isTaught || teacher.isAdmin ? stampOf(found) : null,
        students: isTaught ? found.students.map(({ id, name }) => ({ id, name })) : null,
        isNew: fresh.includes(found.id),
        hasUnfinishedGame: playing.includes(found.id),
      };
    }),
  };
}
