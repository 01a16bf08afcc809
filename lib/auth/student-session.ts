import { cookies, headers } from "next/headers";
import { cache } from "react";
import { Problem } from "@/lib/problem";
import { typedCode } from "./codes";
import { currentOrigin } from "./origin";
import { seal, unseal } from "./seal";
import { studentOfCode, type Student } from "./student";
import { codeAllowances, throttled } from "./throttle";

/** It holds the personal code, so a replaced card signs out every device that used the old one. */
const COOKIE = "hat-student";
const SHARED_COOKIE = "hat-shared";
const YEAR_SECONDS = 365 * 24 * 3600;
/** For a child who walks away from a shared tablet in the middle of a round. */
const SHARED_SECONDS = 20 * 60;

/** Sealed, or a made-up cookie would be a guess at a code that nothing counts. */
async function keptCode(): Promise<string | undefined> {
  return (await unseal("student", (await cookies()).get(COOKIE)?.value))?.code;
}

export const currentStudent = cache(async (): Promise<Student | null> => {
  const code = await keptCode();
  return code ? studentOfCode(code) : null;
});

/** Whether this browser is a tablet that is passed round. It outlasts each student's sign-in. */
export async function isSharedDevice(): Promise<boolean> {
  return Boolean((await cookies()).get(SHARED_COOKIE)?.value);
}

async function keep(name: string, value: string, maxAge: number): Promise<void> {
  const secure = (await headers()).get("x-forwarded-proto") === "https";
  (await cookies()).set(name, value, { httpOnly: true, sameSite: "lax", secure, maxAge });
}

/** The caller has checked the code. */
export async function keepCode(code: string): Promise<void> {
  const seconds = (await isSharedDevice()) ? SHARED_SECONDS : YEAR_SECONDS;
  await keep(COOKIE, await seal("student", { code: typedCode(code) }, seconds), seconds);
}

export async function setSharedDevice(isShared: boolean): Promise<void> {
  const jar = await cookies();
  if (isShared) await keep(SHARED_COOKIE, "1", YEAR_SECONDS);
  else jar.delete(SHARED_COOKIE);
  const code = await keptCode();
  if (code) await keepCode(code);
}

export async function signOutStudent(): Promise<void> {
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
