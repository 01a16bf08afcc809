import { readableCode } from "@/lib/auth/codes";
import type { Teacher } from "@/lib/auth/teacher";
import { db } from "@/lib/db/client";

const PERSONAL_CODE_LENGTH = 12;

export async function createClass(
  teacher: Teacher,
  input: { name: string; students: string[] },
): Promise<{ id: string }> {
  const students = input.students.map((name, position) => ({
    name,
    position,
    code: readableCode(PERSONAL_CODE_LENGTH),
  }));
  return db().class.create({
    data: { teacherId: teacher.id, name: input.name, students: { createMany: { data: students } } },
    select: { id: true },
  });
}
