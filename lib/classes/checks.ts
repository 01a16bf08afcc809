import { readableCode } from "@/lib/auth/codes";
import { LIMITS } from "@/lib/limits";
import { Problem, type ProblemCode } from "@/lib/problem";
import { cleanText } from "@/lib/text/clean";

export const PERSONAL_CODE_LENGTH = 12;

function checkName(text: string, ifBlank: ProblemCode): string {
  const name = cleanText(text);
  if (!/[^\s\p{Cf}]/u.test(name)) throw new Problem(ifBlank);
  if (name.length > LIMITS.nameLength)
    throw new Problem("problems:nameTooLong", { limit: LIMITS.nameLength });
  return name;
}

export function checkClassName(text: string): string {
  return checkName(text, "classes:problem.noClassName");
}

export function checkStudentName(text: string): string {
  return checkName(text, "classes:problem.noStudentName");
}

export function checkClassSize(total: number): void {
  if (total > LIMITS.classStudents) {
    throw new Problem("classes:problem.classFull", { limit: LIMITS.classStudents, total });
  }
}

export function newStudents(
  names: string[],
  from: number,
): { name: string; position: number; code: string }[] {
  return names.map((name, index) => ({
    name: checkStudentName(name),
    position: from + index,
    code: readableCode(PERSONAL_CODE_LENGTH),
  }));
}
