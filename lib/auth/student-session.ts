import { cookies } from "next/headers";
import { cache } from "react";
import { studentOfCode, type Student } from "./student";

/** It holds the personal code, so a replaced card signs out every device that used the old one. */
const COOKIE = "hat-student";

export const currentStudent = cache(async (): Promise<Student | null> => {
  const code = (await cookies()).get(COOKIE)?.value;
  return code ? studentOfCode(code) : null;
});
