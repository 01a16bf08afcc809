// A teacher links their LMS identity to their account once, while signed in, in a tab of its own.
import { cookies, headers } from "next/headers";
import { ofAccount } from "@/lib/access/account-rows";
import { inWorkspaceOf } from "@/lib/access/owner";
import type { Teacher } from "@/lib/access/teacher";
import { readCookie } from "@/lib/auth/cookies";
import { isHttps } from "@/lib/auth/is-https";
import { db } from "@/lib/db/client";
import { Problem } from "@/lib/problem";
import { readPass, spendPass, type Pass } from "./passes";

const COOKIE = "hat-lms-link";
const COOKIE_SECONDS = 3600;

export interface LinkOffer {
  platform: string;
  /** Who they are in the LMS, if it says. */
  name: string;
  course: string;
}

/** The pass travels in a cookie and not in an address, so no one can send a colleague a link that links them. */
export async function keepLinkPass(platformId: string, token: string): Promise<void> {
  await readPass("teacher", token, platformId);
  const secure = isHttps(await headers());
  (await cookies()).set(COOKIE, token, { httpOnly: true, sameSite: "lax", secure, maxAge: COOKIE_SECONDS });
}

export async function keptLinkPass(): Promise<string> {
  return (await readCookie(COOKIE)) ?? "";
}

async function openOffer(
  teacher: Teacher,
  token: string,
): Promise<{ pass: Pass<"teacher">; offer: LinkOffer }> {
  const pass = await readPass("teacher", token);
  const platform = await db().lmsPlatform.findFirst({
    where: { id: pass.platformId, ...inWorkspaceOf(teacher) },
  });
  if (!platform) throw new Problem("lms:problem.otherWorkspace", {}, 403);
  if (pass.isUsed) throw new Problem("lms:problem.replayed", {}, 409);
  return {
    pass,
    offer: { platform: platform.name, name: pass.content.name, course: pass.content.course.title },
  };
}

export async function linkOffer(teacher: Teacher, token: string): Promise<LinkOffer> {
  return (await openOffer(teacher, token)).offer;
}

export async function linkTeacher(teacher: Teacher, token: string): Promise<void> {
  const { pass } = await openOffer(teacher, token);
  if (!(await spendPass(pass))) throw new Problem("lms:problem.replayed", {}, 409);
  const identity = { platformId: pass.platformId, subject: pass.content.subject };
  await db().lmsTeacher.upsert({
    where: { platformId_subject: identity },
    create: { ...identity, ...ofAccount(teacher.id) },
    update: ofAccount(teacher.id),
  });
}

export async function unlinkTeacher(teacher: Teacher, platformId: string): Promise<void> {
  await db().lmsTeacher.deleteMany({ where: { platformId, ...ofAccount(teacher.id) } });
}
