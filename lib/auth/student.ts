import { db } from "@/lib/db/client";
import { typedCode } from "./codes";

/** A student who has shown their personal code. */
export interface Student {
  id: string;
  name: string;
  classId: string;
}

/** This has no rate limit of its own, so a caller that passes a typed code must apply one. */
export function studentOfCode(code: string): Promise<Student | null> {
  return db().student.findFirst({
    where: { code: typedCode(code), removedAt: null, class: { archivedAt: null } },
    select: { id: true, name: true, classId: true },
  });
}
