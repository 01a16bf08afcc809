// A child with no card signs in, is shown a link code, and the teacher gives that code to the child's name.
import { db } from "@/lib/db/client";
import { DAY_MS } from "@/lib/durations";
import { readableCode, typedCode } from "../codes";
import type { SchoolAccount } from "../sign-in-basis";

const LENGTH = 6;
/** A child may sign in at home, and see the teacher only in next week's lesson. */
const LASTS_MS = 14 * DAY_MS;

export async function eraseOldLinkCodes(): Promise<void> {
  await db().linkCode.deleteMany({ where: { until: { lte: new Date() } } });
}

/** An account keeps its code until it is used or runs out, so one that was written down stays right. */
export async function linkCodeFor(account: SchoolAccount): Promise<string> {
  const kept = await db().linkCode.findFirst({ where: { ...account, until: { gt: new Date() } } });
  if (kept) return kept.code;
  await eraseOldLinkCodes();
  // Nothing is added if the code is taken or another tab was quicker, and the next call sorts that out.
  await db().linkCode.createMany({
    data: { ...account, code: readableCode(LENGTH), until: new Date(Date.now() + LASTS_MS) },
    skipDuplicates: true,
  });
  return linkCodeFor(account);
}

/** This has no rate limit of its own. */
export function accountOfLinkCode(typed: string): Promise<SchoolAccount | null> {
  return db().linkCode.findFirst({
    where: { code: typedCode(typed), until: { gt: new Date() } },
    select: { issuer: true, subject: true },
  });
}
