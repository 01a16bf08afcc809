// What a teacher may reach, for each kind of thing: as a Prisma `where`, and as an SQL condition. In SQL, `table` is
// the name or alias that the query gives to that kind's table.
import { Prisma } from "@/lib/db/generated/client";
import { ownerIdSql, type Owned } from "./owner";
import type { Teacher } from "./teacher";

type Actor = Pick<Teacher, "id">;

function isOwnerSql(teacher: Actor, table: string): Prisma.Sql {
  return Prisma.sql`${ownerIdSql(table)} = ${teacher.id}`;
}

export function teacherClasses(teacher: Actor): Owned {
  return { teacherId: teacher.id };
}

export function teacherClassesSql(teacher: Actor, table: string): Prisma.Sql {
  return isOwnerSql(teacher, table);
}

export function teacherStudents(teacher: Actor): { class: Owned } {
  return { class: teacherClasses(teacher) };
}

/** A query that joins the students' class anyway saves a look-up by using `teacherClassesSql`. */
export function teacherStudentsSql(teacher: Actor, table: string): Prisma.Sql {
  const classIds = Prisma.sql`SELECT id FROM "Class" WHERE ${teacherClassesSql(teacher, "Class")}`;
  return Prisma.sql`${Prisma.raw(`"${table}"."classId"`)} IN (${classIds})`;
}

export function teacherGames(teacher: Actor): Owned {
  return { teacherId: teacher.id };
}

export function teacherGamesSql(teacher: Actor, table: string): Prisma.Sql {
  return isOwnerSql(teacher, table);
}

/** The same as `teacherGames`, for a game that has already been read. */
export function ownsGame(teacher: Actor | null, game: Owned | undefined): boolean {
  return teacher !== null && teacher.id === game?.teacherId;
}

export function teacherSets(teacher: Actor): Owned {
  return { teacherId: teacher.id };
}

export function teacherSetsSql(teacher: Actor, table: string): Prisma.Sql {
  return isOwnerSql(teacher, table);
}

export function teacherWords(teacher: Actor): Owned {
  return { teacherId: teacher.id };
}

export function teacherWordsSql(teacher: Actor, table: string): Prisma.Sql {
  return isOwnerSql(teacher, table);
}

export function teacherPictures(teacher: Actor): Owned {
  return { teacherId: teacher.id };
}

export function teacherPicturesSql(teacher: Actor, table: string): Prisma.Sql {
  return isOwnerSql(teacher, table);
}
