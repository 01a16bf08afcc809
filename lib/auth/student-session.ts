import { randomUUID } from "node:crypto";
import { cookies, headers } from "next/headers";
import { cache } from "react";
import { Problem } from "@/lib/problem";
import { BADGE_SECONDS, STUDENT_BADGE, endedBadge, studentBadge } from "./badges";
import { typedCode } from "./codes";
import { readCookie, writeBadge } from "./cookies";
import { currentOrigin } from "./origin";
import { seal, unseal } from "./seal";
import { isSignedOut, recordSignOut } from "./sign-outs";
import { studentOfCode, type Student } from "./student";
import { codeAllowances, throttled } from "./throttle";

/** It holds the personal code, so a replaced card signs out every device that used the old one. */
const COOKIE = "hat-student";
const SHARED_COOKIE = "hat-shared";
const YEAR_SECONDS = 365 * 24 * 3600;
/** For a child who walks away from a shared tablet in the middle of a round. */
const SHARED_SECONDS = 20 * 60;

interface Kept {
  code: string;
  serial: string;
}

export interface StudentSignIn {
  student: Student;
  serial: string;
}

/** Sealed, or a made-up cookie would be a guess at a code that nothing counts. */
async function openCookie(): Promise<Kept | null> {
  const opened = await unseal("student", await readCookie(COOKIE));
  return opened && { code: opened.code, serial: opened.signInSerial ?? opened.serial };
}

/** What the cookie holds, unless it has been signed out, on the server or by a page that had no connection. */
async function keptSignIn(): Promise<Kept | null> {
  const kept = await openCookie();
  if (!kept || (await isSignedOut(kept.serial))) return null;
  if ((await readCookie(STUDENT_BADGE)) !== endedBadge(kept.serial)) return kept;
  await recordSignOut(kept.serial, YEAR_SECONDS);
  return null;
}

export const currentStudentSignIn = cache(async (): Promise<StudentSignIn | null> => {
  const kept = await keptSignIn();
  const student = kept && (await studentOfCode(kept.code));
  return student && { student, serial: kept.serial };
});

export async function currentStudent(): Promise<Student | null> {
  return (await currentStudentSignIn())?.student ?? null;
}

/** Whether this browser is a tablet that is passed round. It outlasts each student's sign-in. */
export async function isSharedDevice(): Promise<boolean> {
  return Boolean(await readCookie(SHARED_COOKIE));
}

async function keep(name: string, value: string, maxAge: number): Promise<void> {
  const secure = (await headers()).get("x-forwarded-proto") === "https";
  (await cookies()).set(name, value, { httpOnly: true, sameSite: "lax", secure, maxAge });
}

/** The caller has checked the code. */
export async function keepCode(code: string): Promise<void> {
  const student = await studentOfCode(code);
  if (!student) return;
  const seconds = (await isSharedDevice()) ? SHARED_SECONDS : YEAR_SECONDS;
  const signInSerial = (await keptSignIn())?.serial ?? randomUUID();
  await keep(COOKIE, await seal("student", { code: typedCode(code), signInSerial }, seconds), seconds);
  await writeBadge(STUDENT_BADGE, studentBadge(student.id, signInSerial), seconds);
}

export async function setSharedDevice(isShared: boolean): Promise<void> {
  if (isShared) await keep(SHARED_COOKIE, "1", YEAR_SECONDS);
  else (await cookies()).delete(SHARED_COOKIE);
  const kept = await keptSignIn();
  if (kept) await keepCode(kept.code);
}

export async function signOutStudent(): Promise<void> {
  const kept = await openCookie();
  if (kept) {
    // The badge comes first, because it signs this browser out even if the database is away.
    await writeBadge(STUDENT_BADGE, endedBadge(kept.serial), BADGE_SECONDS);
    await recordSignOut(kept.serial, YEAR_SECONDS);
  }
  (await cookies()).delete(COOKIE);
}

/** A wrong code signs out whoever was here before, so that no child carries on as another. */
export async function signInStudent(code: string): Promise<void> {
  try {
    const student = await throttled(codeAllowances(await currentOrigin()), () => studentOfCode(code));
    if (!student) throw new Problem("review:problem.wrongCode", {}, 401);
    await keepCode(code);
  } catch (error) {
    await signOutStudent();
    throw error;
  }
}
