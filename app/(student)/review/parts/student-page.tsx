import type { ReactNode } from "react";
import { STUDENT_BADGE, studentBadge } from "@/lib/auth/badges";
import { readCookie } from "@/lib/auth/cookies";
import type { StudentSignIn } from "@/lib/auth/student-session";
import { UntilStudentSignsOut } from "./until-signed-out";

/** Each page has its own, and not the layout, so that a page which the Back button brings is checked again. */
export async function StudentPage({
  signIn: { student, serial },
  children,
}: {
  signIn: StudentSignIn;
  children: ReactNode;
}): Promise<ReactNode> {
  // A sign-in need not have a badge, so whatever came with the request is the page's own too.
  const ownBadges = [studentBadge(student.id, serial), (await readCookie(STUDENT_BADGE)) ?? ""];
  return (
    <UntilStudentSignsOut studentId={student.id} serial={serial} ownBadges={ownBadges}>
      {children}
    </UntilStudentSignsOut>
  );
}
