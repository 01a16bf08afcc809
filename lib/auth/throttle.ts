import { createHash } from "node:crypto";
import { db } from "@/lib/db/client";
import { Problem } from "@/lib/problem";

const WINDOW_MS = 10 * 60_000;

/** At most `most` wrong guesses in ten minutes for whatever `key` names. */
export interface Allowance {
  key: string;
  most: number;
}

/** Where a request came from. A class shares one address, so a device is told apart by its cookie. */
export interface Origin {
  address: string;
  device: string | null;
}

/** One child who keeps guessing is stopped long before the class's address is. */
export function codeAllowances({ address, device }: Origin): Allowance[] {
  const shared = { key: `code address ${address}`, most: 400 };
  return [shared, { key: `code device ${device ?? address}`, most: 15 }];
}

/** Runs a guess at a secret, unless there have been too many wrong ones. Null is a wrong guess. */
export async function throttled<T>(
  allowances: Allowance[],
  guess: () => Promise<T | null>,
): Promise<T | null> {
  const most = new Map(allowances.map((it) => [createHash("sha256").update(it.key).digest("hex"), it.most]));
  const keys = [...most.keys()].sort();
  const now = new Date();
  const strikes = await db().strike.findMany({ where: { key: { in: keys }, until: { gt: now } } });
  if (strikes.some(({ key, count }) => count >= (most.get(key) ?? 0))) {
    throw new Problem("problems:tooManyTries", {}, 429);
  }
  const found = await guess();
  if (found !== null) return found;
  await db().strike.deleteMany({ where: { until: { lte: now } } });
  await db().$executeRaw`
    INSERT INTO "Strike" SELECT key, 1, ${new Date(now.getTime() + WINDOW_MS)} FROM unnest(${keys}::text[]) key
    ON CONFLICT (key) DO UPDATE SET count = "Strike".count + 1`;
  return null;
}
