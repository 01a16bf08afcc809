// What a teacher may reach, for each kind of thing: as a Prisma `where`, and as an SQL condition. In SQL, `table` is
// the name or alias that the query gives to that kind's table. A scope keeps its alternatives under `AND`, so a `where`
// that spreads one may have an `OR` of its own, and the linter refuses an `AND` beside it.
import { Prisma } from "@/lib/db/generated/client";
import { inWorkspaceOf, ownedBy, ownerIdSql, type InWorkspace, type Owned } from "./owner";
import type { Member, Teacher } from "./teacher";

type TaughtClasses = InWorkspace & { teachers: { some: { teacherId: string } } };
type Scope<Where> = InWorkspace & { AND: Where[] };

function column(table: string, name: string): Prisma.Sql {
  return Prisma.raw(`"${table}"."${name}"`);
}

function inWorkspaceSql({ workspaceId }: InWorkspace, table: string): Prisma.Sql {
  return Prisma.sql`${ownerIdSql(table)} = ${workspaceId}`;
}

function taughtClassIds({ id }: Member): Prisma.Sql {
  return Prisma.sql`SELECT "classId" FROM "ClassTeacher" WHERE "teacherId" = ${id}`;
}

/** The classes that one teaches. Being an admin adds none. */
export function teacherClasses(teacher: Member): TaughtClasses {
  return { ...inWorkspaceOf(teacher), teachers: { some: { teacherId: teacher.id } } };
}

export function teacherClassesSql(teacher: Member, table: string): Prisma.Sql {
  return Prisma.sql`(${inWorkspaceSql(teacher, table)} AND ${column(table, "id")} IN (${taughtClassIds(teacher)}))`;
}

/** The classes that one teaches with no one else. */
export function classesTaughtAlone(teacher: Member): Scope<Prisma.ClassWhereInput> {
  return { ...teacherClasses(teacher), AND: [{ teachers: { every: { teacherId: teacher.id } } }] };
}

/** Every class of the workspace. Read only their names and teachers with it, never their students or games. */
export function departmentClasses(teacher: InWorkspace): InWorkspace {
  return inWorkspaceOf(teacher);
}

/** The members of the workspace, among them this teacher. */
export function colleagues(teacher: InWorkspace): InWorkspace {
  return inWorkspaceOf(teacher);
}

export function teacherStudents(teacher: Member): { class: TaughtClasses } {
  return { class: teacherClasses(teacher) };
}

/** A query that joins the students' class anyway saves a look-up by using `teacherClassesSql`. */
export function teacherStudentsSql(teacher: Member, table: string): Prisma.Sql {
  const classIds = Prisma.sql`SELECT id FROM "Class" WHERE ${teacherClassesSql(teacher, "Class")}`;
  return Prisma.sql`${column(table, "classId")} IN (${classIds})`;
}

/** The games of the classes that one teaches, whoever started them, and one's own games with no class. */
export function teacherGames(teacher: Member): Scope<Prisma.GameWhereInput> {
  const OR = [{ class: teacherClasses(teacher) }, { classId: null, teacherId: teacher.id }];
  return { ...inWorkspaceOf(teacher), AND: [{ OR }] };
}

export function teacherGamesSql(teacher: Member, table: string): Prisma.Sql {
  const classId = column(table, "classId");
  return Prisma.sql`(${inWorkspaceSql(teacher, table)} AND (${classId} IN (${taughtClassIds(teacher)})
    OR ${classId} IS NULL AND ${column(table, "teacherId")} = ${teacher.id}))`;
}

/** Those of them that one started oneself. */
export function startedGamesSql(teacher: Member, table: string): Prisma.Sql {
  return Prisma.sql`(${column(table, "teacherId")} = ${teacher.id} AND ${teacherGamesSql(teacher, table)})`;
}

/**
 * Saves a query for a game that has already been read. True means that it is one of `teacherGames`. False proves
 * nothing, as a teacher's classes may not have been read.
 */
export function ownsGame(teacher: Teacher | null, game: Owned | undefined): boolean {
  if (!teacher || teacher.workspaceId !== game?.workspaceId) return false;
  return game.classId === null ? teacher.id === game.teacherId : !!teacher.classIds?.includes(game.classId);
}

/** One's own sets and the shared ones: to read, play, assign and correct. */
export function teacherSets(teacher: Member): Scope<Prisma.WordSetWhereInput> {
  return { ...inWorkspaceOf(teacher), AND: [{ OR: [{ teacherId: teacher.id }, { isShared: true }] }] };
}

export function teacherSetsSql(teacher: Member, table: string): Prisma.Sql {
  return Prisma.sql`(${inWorkspaceSql(teacher, table)}
    AND (${column(table, "teacherId")} = ${teacher.id} OR ${column(table, "isShared")}))`;
}

/** One's own sets, shared or not: to delete, share and stop sharing. */
export function authoredSets(teacher: Member): InWorkspace & { teacherId: string } {
  return ownedBy(teacher);
}

/** One's own sets, and for an admin the shared ones too. */
export function managedSets(teacher: Member & Pick<Teacher, "isAdmin">): Scope<Prisma.WordSetWhereInput> {
  return teacher.isAdmin ? teacherSets(teacher) : { ...inWorkspaceOf(teacher), AND: [authoredSets(teacher)] };
}

/** All of the workspace's words, also those of colleagues' private sets. Never list them for a teacher to see. */
export function teacherWords(teacher: InWorkspace): InWorkspace {
  return inWorkspaceOf(teacher);
}

export function teacherWordsSql(teacher: InWorkspace, table: string): Prisma.Sql {
  return inWorkspaceSql(teacher, table);
}

/** All of the workspace's pictures. Their ids cannot be guessed, and only a set or a game that holds one tells it. */
export function teacherPictures(teacher: InWorkspace): InWorkspace {
  return inWorkspaceOf(teacher);
}

export function teacherPicturesSql(teacher: InWorkspace, table: string): Prisma.Sql {
  return inWorkspaceSql(teacher, table);
}
