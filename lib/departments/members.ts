import { accountIdOf } from "@/lib/access/account-rows";
import { inWorkspaceOf } from "@/lib/access/owner";
import { departmentClasses, teacherClasses } from "@/lib/access/scopes";
import type { Teacher } from "@/lib/access/teacher";
import { db, type Transaction } from "@/lib/db/client";
import { notFound } from "@/lib/problem";
import { asAdmin, checkOtherAdmin } from "./department";

/** Numbers sort by value, so that "7b" comes before "10a". */
const BY_NAME = new Intl.Collator("und", { numeric: true });

export interface Member {
  id: string;
  name: string;
  email: string | null;
  isAdmin: boolean;
}

/** All that an admin may know of a class that they do not teach. */
export interface StaffedClass {
  id: string;
  name: string;
  isArchived: boolean;
  /** The ids of its teachers. */
  teachers: string[];
}

/** Sorted by name, with the teacher among them. */
export async function listMembers(teacher: Teacher): Promise<Member[]> {
  const members = await db().teacher.findMany({
    where: inWorkspaceOf(teacher),
    select: { id: true, name: true, email: true, isAdmin: true },
    orderBy: { id: "asc" },
  });
  return members.sort((a, b) => BY_NAME.compare(a.name, b.name));
}

/** An admin gets every class of the department, and anyone else their own. Archived classes come last. */
export async function listStaffedClasses(teacher: Teacher): Promise<StaffedClass[]> {
  const classes = await db().class.findMany({
    where: teacher.isAdmin ? departmentClasses(teacher) : teacherClasses(teacher),
    select: { id: true, name: true, archivedAt: true, teachers: true },
    orderBy: { id: "asc" },
  });
  return classes
    .map(({ id, name, archivedAt, teachers }) => ({
      id,
      name,
      isArchived: archivedAt !== null,
      teachers: teachers.map(accountIdOf),
    }))
    .sort((a, b) => Number(a.isArchived) - Number(b.isArchived) || BY_NAME.compare(a.name, b.name));
}

/** A member of the admin's department, as an actor, so that their own scopes can be asked for. */
export async function findMember(tx: Transaction, admin: Teacher, id: string): Promise<Teacher> {
  const found = await tx.teacher.findFirst({
    where: { id, ...inWorkspaceOf(admin) },
    select: { id: true, name: true, isAdmin: true },
  });
  if (!found) throw notFound();
  return { ...admin, ...found };
}

export function setAdmin(teacher: Teacher, id: string, isAdmin: boolean): Promise<void> {
  return asAdmin(teacher, async (tx, admin) => {
    const member = await findMember(tx, admin, id);
    if (!isAdmin) await checkOtherAdmin(tx, member);
    await tx.teacher.update({ where: { id }, data: { isAdmin } });
  });
}
