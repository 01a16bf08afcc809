import type { Teacher } from "@/lib/access/teacher";
import { newWorkspace } from "@/lib/access/workspaces";
import { db } from "@/lib/db/client";
import { Problem } from "@/lib/problem";
import { isDemoOn } from "./settings";
import { rationed } from "./throttle";

export const GUEST_HOURS = 24;
/** The limit is enough for a workshop in which everyone tries the demo twice. */
const DEMOS_PER_ADDRESS = 60;
/** Bounds what strangers at many addresses can add to the database. */
const GUESTS_AT_ONCE = 1000;

export async function createGuest(): Promise<Teacher> {
  const expiresAt = new Date(Date.now() + GUEST_HOURS * 3_600_000);
  return db().$transaction(async (tx) => {
    const membership = await newWorkspace(tx);
    const { id, name } = await tx.teacher.create({ data: { ...membership, name: "", expiresAt } });
    return { ...membership, id, name, isGuest: true, isInDepartment: false };
  });
}

/** Throws unless a visitor at this address may have a demo now. */
export async function allowDemo(address: string): Promise<void> {
  if (!isDemoOn()) throw new Problem("home:problem.demoOff", {}, 403);
  await rationed([{ key: `demo ${address}`, most: DEMOS_PER_ADDRESS }]);
  const guests = await db().teacher.count({ where: { expiresAt: { gt: new Date() } } });
  if (guests >= GUESTS_AT_ONCE) throw new Problem("home:problem.tooOften", {}, 429);
}
