// Which of the workspace's words and pictures a teacher has come across, as opposed to those only colleagues have.
import { Prisma } from "@/lib/db/generated/client";
import { inWorkspaceOf } from "./owner";
import {
  teacherClasses,
  teacherClassesSql,
  teacherGames,
  teacherGamesSql,
  teacherSets,
  teacherSetsSql,
  teacherStudents,
  teacherStudentsSql,
} from "./scopes";
import type { Teacher } from "./teacher";

/** `teacherSets`, and a co-teacher's private sets while they are homework in a class that one teaches. Only to read. */
function readableSets(teacher: Teacher): Prisma.WordSetWhereInput {
  const homework = { withdrawnAt: null, class: teacherClasses(teacher) };
  return { OR: [teacherSets(teacher), { assignments: { some: homework } }] };
}

export function readableSetsSql(teacher: Teacher, table: string): Prisma.Sql {
  if (!teacher.isInDepartment) return teacherSetsSql(teacher, table);
  return Prisma.sql`(${teacherSetsSql(teacher, table)} OR ${Prisma.raw(`"${table}".id`)} IN (
    SELECT given."setId" FROM "Assignment" given JOIN "Class" taught ON taught.id = given."classId"
    WHERE given."withdrawnAt" IS NULL AND ${teacherClassesSql(teacher, "taught")}))`;
}

/** The words of the teacher's sets, games and students. */
export function seenWords(teacher: Teacher): Prisma.WordWhereInput {
  if (!teacher.isInDepartment) return inWorkspaceOf(teacher);
  const OR = [
    { entries: { some: { set: readableSets(teacher) } } },
    { gameWords: { some: { game: teacherGames(teacher) } } },
    { cards: { some: { student: teacherStudents(teacher) } } },
  ];
  return { ...inWorkspaceOf(teacher), AND: [{ OR }] };
}

/** The pictures of those words, and any that nothing uses yet, as one that has just been uploaded. */
export function seenPictures(teacher: Teacher): Prisma.PictureWhereInput {
  if (!teacher.isInDepartment) return inWorkspaceOf(teacher);
  const seen = { some: { word: seenWords(teacher) } };
  const OR = [{ entries: seen }, { gameWords: seen }, { entries: { none: {} }, gameWords: { none: {} } }];
  return { ...inWorkspaceOf(teacher), AND: [{ OR }] };
}

/** A condition that a word is in a game, or on a student's card, that is out of this teacher's reach. */
export function isUsedByOthersSql(teacher: Teacher, wordId: Prisma.Sql): Prisma.Sql {
  if (!teacher.isInDepartment) return Prisma.sql`false`;
  return Prisma.sql`(
    EXISTS (SELECT FROM "GameWord" played JOIN "Game" g ON g.id = played."gameId"
      WHERE played."wordId" = ${wordId} AND ${teacherGamesSql(teacher, "g")} IS NOT TRUE)
    OR EXISTS (SELECT FROM "Card" card JOIN "Student" student ON student.id = card."studentId"
      WHERE card."wordId" = ${wordId} AND NOT ${teacherStudentsSql(teacher, "student")}))`;
}
