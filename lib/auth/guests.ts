import { createHmac, timingSafeEqual } from "node:crypto";
import { db } from "@/lib/db/client";
import type { SignIn } from "./accounts";
import { authSecret } from "./secret";
import type { Teacher } from "./teacher";

export const GUEST_HOURS = 24;
/** More than the one that each new guest adds, and few enough to keep their wait short. */
const ERASED_AT_ONCE = 20;

export async function createGuest(): Promise<Teacher> {
  const expiresAt = new Date(Date.now() + GUEST_HOURS * 3_600_000);
  const { id, name } = await db().teacher.create({ data: { name: "", expiresAt } });
  return { id, name, isGuest: true };
}

/** Shows next-auth that the server itself is signing a guest in. It never leaves the server. */
export async function guestPass(id: string): Promise<string> {
  return createHmac("sha256", await authSecret())
    .update(`guest:${id}`)
    .digest("hex");
}

export async function checkGuestPass(id: string, pass: string): Promise<SignIn | null> {
  const [expected, given] = [Buffer.from(await guestPass(id)), Buffer.from(pass)];
  return expected.length === given.length && timingSafeEqual(expected, given) ? { id, epoch: 0 } : null;
}

/** Each new guest clears away old ones, since a serverless host has no timer to do it. */
export async function eraseExpiredGuests(): Promise<void> {
  const expired = await db().teacher.findMany({
    where: { expiresAt: { lte: new Date() } },
    select: { id: true },
    take: ERASED_AT_ONCE,
  });
  if (expired.length === 0) return;
  const ids = { in: expired.map(({ id }) => id) };
  // A word cannot go while anything points to it, so what points to words goes first.
  await db().$transaction([
    db().game.deleteMany({ where: { teacherId: ids } }),
    db().class.deleteMany({ where: { teacherId: ids } }),
    db().wordSet.deleteMany({ where: { teacherId: ids } }),
    db().teacher.deleteMany({ where: { id: ids } }),
  ]);
}
