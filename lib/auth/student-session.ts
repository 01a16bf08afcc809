import { randomUUID } from "node:crypto";
import { cookies, headers } from "next/headers";
import { cache } from "react";
import { DAY_SECONDS } from "@/lib/durations";
import { Problem } from "@/lib/problem";
import { BADGE_SECONDS, STUDENT_BADGE, endedBadge, studentBadge } from "./badges";
import { typedCode } from "./codes";
import { readCookie, writeBadge } from "./cookies";
import { isHttps } from "./is-https";
import { currentOrigin } from "./origin";
import { seal, unseal } from "./seal";
import { stillHolds, type SchoolAccount, type SignInBasis } from "./sign-in-basis";
import { isSignedOut, recordSignOut } from "./sign-outs";
import { studentOfCode, type Student } from "./student";
import { codeAllowances, throttled } from "./throttle";

/**
 * The cookie holds the personal code, so replacing a student's code signs out every device that used the old one.
 */
const COOKIE = "hat-student";
const SHARED_COOKIE = "hat-shared";
const WAITING_COOKIE = "hat-school";
const WAITING_SECONDS = 30 * 60;
const YEAR_SECONDS = 365 * DAY_SECONDS;
/** A sign-in on a shared tablet is short, because a child may walk away in the middle of a round. */
const SHARED_SECONDS = 20 * 60;

interface Kept {
  code: string;
  serial: string;
  basis?: SignInBasis;
}

export interface StudentSignIn {
  student: Student;
  serial: string;
  /** There is none if the student showed their card. */
  basis?: SignInBasis;
}

/** The cookie is sealed, because otherwise forged cookies could be used to guess codes without the rate limit. */
async function openCookie(): Promise<Kept | null> {
  const opened = await unseal("student", await readCookie(COOKIE));
  return opened && { code: opened.code, serial: opened.signInSerial ?? opened.serial, basis: opened.basis };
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
  if (!student || (kept.basis && !(await stillHolds(kept.basis, student)))) return null;
  return { student, serial: kept.serial, basis: kept.basis };
});

export async function currentStudent(): Promise<Student | null> {
  return (await currentStudentSignIn())?.student ?? null;
}

/** Whether this browser is marked as a tablet that students share. The mark stays when a student signs out. */
export async function isSharedDevice(): Promise<boolean> {
  return Boolean(await readCookie(SHARED_COOKIE));
}

async function keep(name: string, value: string, maxAge: number): Promise<void> {
  const secure = isHttps(await headers());
  (await cookies()).set(name, value, { httpOnly: true, sameSite: "lax", secure, maxAge });
}

/** Remembers a school account that has signed in at its provider, until it opens a class or signs out. */
export async function keepWaitingAccount(account: SchoolAccount): Promise<void> {
  await keep(WAITING_COOKIE, await seal("schoolAccount", { account }, WAITING_SECONDS), WAITING_SECONDS);
}

export async function waitingAccount(): Promise<SchoolAccount | null> {
  return (await unseal("schoolAccount", await readCookie(WAITING_COOKIE)))?.account ?? null;
}

async function forgetWaitingAccount(): Promise<void> {
  if (await readCookie(WAITING_COOKIE)) (await cookies()).delete(WAITING_COOKIE);
}

/** Signs in the student with this code. It has no rate limit, so the caller must have checked the code. */
export async function keepCode(code: string, basis?: SignInBasis): Promise<void> {
  const student = await studentOfCode(code);
  if (!student) return;
  await forgetWaitingAccount();
  const seconds = (await isSharedDevice()) ? SHARED_SECONDS : YEAR_SECONDS;
  const signInSerial = (await keptSignIn())?.serial ?? randomUUID();
  await keep(COOKIE, await seal("student", { code: typedCode(code), signInSerial, basis }, seconds), seconds);
  await writeBadge(STUDENT_BADGE, studentBadge(student.id, signInSerial), seconds);
}

export async function setSharedDevice(isShared: boolean): Promise<void> {
  if (isShared) await keep(SHARED_COOKIE, "1", YEAR_SECONDS);
  else (await cookies()).delete(SHARED_COOKIE);
  const kept = await keptSignIn();
  if (kept) await keepCode(kept.code, kept.basis);
}

export async function signOutStudent(): Promise<void> {
  await forgetWaitingAccount();
  const kept = await openCookie();
  if (kept) {
    // The badge is written first, because it signs this browser out even if the database is unreachable.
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
