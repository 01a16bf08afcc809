import { randomUUID } from "node:crypto";
import type { Teacher } from "@/lib/access/teacher";
import { newWorkspace } from "@/lib/access/workspaces";
import { db } from "@/lib/db/client";

const anEmail = () => `${randomUUID()}@school.example`;

export async function aTeacher(): Promise<Teacher> {
  const membership = await newWorkspace(db());
  const { id, name } = await db().teacher.create({
    data: { ...membership, name: "Ms Weber", email: anEmail() },
  });
  return { ...membership, id, name, isGuest: false, isInDepartment: false };
}

/** A new member of this teacher's workspace, which becomes a department. They teach the given classes too. */
export async function aColleague(
  teacher: Teacher,
  { name = "Mr Okafor", isAdmin = false, classIds = [] as string[] } = {},
): Promise<Teacher> {
  const { workspaceId } = teacher;
  await db().workspace.updateMany({
    where: { id: workspaceId, isDepartment: false },
    data: { isDepartment: true, name: "Languages" },
  });
  teacher.isInDepartment = true;
  const classes = { create: classIds.map((classId) => ({ classId })) };
  const { id } = await db().teacher.create({
    data: { workspaceId, isAdmin, name, email: anEmail(), classes },
  });
  return { id, name, workspaceId, isAdmin, isGuest: false, isInDepartment: true };
}
