import { createHash } from "node:crypto";
import { db } from "@/lib/db/client";
import { Problem } from "@/lib/problem";

const WINDOW_MS = 10 * 60_000;

/** At most `most` in ten minutes for whatever `key` names. */
export interface Allowance {
  key: string;
  most: number;
}

/** Where a request came from. A class shares one address, so a device is told apart by its cookie. */
export interface Origin {
  address: string;
  device: string | null;
}

interface CountedTry {
  key: string;
  until: Date;
}

/** One child who keeps guessing is stopped long before the class's address is. */
export function codeAllowances({ address, device }: Origin): Allowance[] {
  const shared = { key: `code address ${address}`, most: 400 };
  return [shared, { key: `code device ${device ?? address}`, most: 15 }];
}

/** Checks and counts in one statement, so that requests sent at once cannot all slip under the limit. */
async function countTry({ key, most }: Allowance): Promise<CountedTry | undefined> {
  const hash = createHash("sha256").update(key).digest("hex");
  const now = new Date();
  const [made] = await db().$queryRaw<CountedTry[]>`
    INSERT INTO "Strike" AS old (key, count, until) VALUES (${hash}, 1, ${new Date(now.getTime() + WINDOW_MS)})
    ON CONFLICT (key) DO UPDATE SET
      count = CASE WHEN old.until <= ${now} THEN 1 ELSE old.count + 1 END,
      until = CASE WHEN old.until <= ${now} THEN excluded.until ELSE old.until END
    WHERE old.until <= ${now} OR old.count < ${most}
    RETURNING key, until`;
  return made;
}

/** One row at a time, so that two requests never wait for each other's locks. */
export async function takeBack(tries: CountedTry[]): Promise<void> {
  for (const where of tries) await db().tryCount.updateMany({ where, data: { count: { decrement: 1 } } });
}

/** Counts against all of the allowances, or against none if one is used up. */
export async function spend(allowances: Allowance[]): Promise<CountedTry[] | null> {
  const tries: CountedTry[] = [];
  // The smallest first: a device that has been stopped takes nothing from its class, even for a moment.
  for (const allowance of allowances.toSorted((a, b) => a.most - b.most)) {
    const made = await countTry(allowance);
    if (!made) {
      await takeBack(tries);
      return null;
    }
    tries.push(made);
  }
  return tries;
}

/** Runs a guess at a secret, unless there have been too many wrong ones. Null is a wrong guess. */
export async function throttled<T>(
  allowances: Allowance[],
  guess: () => Promise<T | null>,
): Promise<T | null> {
  const tries = await spend(allowances);
  if (!tries) throw new Problem("problems:tooManyTries", {}, 429);
  let found: T | null | undefined;
  try {
    found = await guess();
    return found;
  } finally {
    if (found !== null) await takeBack(tries);
  }
}

/** For what costs something even when it succeeds: an account, a demo, an e-mail. */
export async function rationed(allowances: Allowance[]): Promise<CountedTry[]> {
  const tries = await spend(allowances);
  if (!tries) throw new Problem("home:problem.tooOften", {}, 429);
  return tries;
}

export async function eraseOldTryCounts(): Promise<void> {
  await db().tryCount.deleteMany({ where: { until: { lte: new Date() } } });
}
