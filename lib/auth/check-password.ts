import type { Teacher } from "@/lib/access/teacher";
import { db } from "@/lib/db/client";
import { Problem } from "@/lib/problem";
import { emailKey, type SignIn } from "./accounts";
import { verifyPassword } from "./password";
import { unseal } from "./seal";
import { throttled, type Allowance } from "./throttle";

const OWN_GUESSES = 10;
const RECENT_SIGN_IN_MS = 10 * 60_000;

export interface Guesser {
  address: string;
  /** The sealed tokens that this browser was given at earlier sign-ins. */
  marks: string[];
}

/**
 * A browser that has signed in before has its own allowance of guesses, so a stranger cannot lock the teacher out.
 * Other browsers share the account's allowance, which a new password resets.
 */
async function allowances(email: string, account: SignIn | null, guesser: Guesser): Promise<Allowance[]> {
  for (const mark of guesser.marks) {
    const known = await unseal("knownBrowser", mark);
    if (known && known.id === account?.id && known.epoch === account.epoch) {
      return [{ key: `password browser ${known.serial}`, most: OWN_GUESSES }];
    }
  }
  const target = `${account?.epoch ?? 0} ${email}`;
  return [
    { key: `password from ${guesser.address} for ${target}`, most: OWN_GUESSES },
    { key: `password for ${target}`, most: 50 },
    { key: `password address ${guesser.address}`, most: 200 },
  ];
}

/** Returns null for both a wrong password and an unknown address, so that no one learns which accounts exist. */
export async function checkPassword(
  given: string,
  password: string,
  guesser: Guesser,
): Promise<SignIn | null> {
  const email = emailKey(given).slice(0, 255);
  const account = await db().teacher.findUnique({ where: { email } });
  const signIn = account && { id: account.id, epoch: account.signInEpoch };
  return throttled(await allowances(email, signIn, guesser), async () =>
    (await verifyPassword(password, account?.passwordHash)) ? signIn : null,
  );
}

/**
 * Asks for the password again before a step that cannot be undone, because a teacher's laptop is often left open in
 * class. An account with no password must have signed in recently instead.
 */
export async function confirmOwner(teacher: Teacher, password: string, signedInAt: number): Promise<void> {
  if (teacher.isGuest) return;
  const { passwordHash, signInEpoch } = await db().teacher.findUniqueOrThrow({ where: { id: teacher.id } });
  if (!passwordHash) {
    if (Date.now() - signedInAt < RECENT_SIGN_IN_MS) return;
    throw new Problem("account:problem.signInAgain", {}, 403);
  }
  const allowance = { key: `password owner ${teacher.id} ${signInEpoch}`, most: OWN_GUESSES };
  const isOwner = await throttled(
    [allowance],
    async () => (await verifyPassword(password, passwordHash)) || null,
  );
  if (!isOwner) throw new Problem("account:problem.wrongPassword", {}, 403);
}
