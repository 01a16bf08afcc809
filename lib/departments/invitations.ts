import type { TFunction } from "i18next";
import { isSameWorkspace } from "@/lib/access/membership";
import { inWorkspaceOf, type InWorkspace } from "@/lib/access/owner";
import type { Teacher } from "@/lib/access/teacher";
import { checkEmail } from "@/lib/auth/accounts";
import { linkToken } from "@/lib/auth/codes";
import { canSendMail, sendMail } from "@/lib/auth/mail";
import { rationed, takeBack } from "@/lib/auth/throttle";
import { db, type Transaction } from "@/lib/db/client";
import type { Invitation, Workspace } from "@/lib/db/generated/client";
import { DAY_MS } from "@/lib/durations";
import { LIMITS } from "@/lib/limits";
import { Problem, notFound } from "@/lib/problem";
import { publicUrl } from "@/lib/public-url";
import { asAdmin, checkAdmin, departmentName } from "./department";

const INVITATION_DAYS = 14;

/** The link that any number of colleagues may use is the invitation with no address. */
export const OPEN_LINK = { email: "" };

export interface Invitations {
  link: Pick<Invitation, "token" | "expiresAt"> | null;
  mailed: Pick<Invitation, "token" | "email" | "expiresAt">[];
}

/** What an invitation's page shows to whoever holds its link. */
export interface InvitationView {
  name: string;
  admins: string[];
  isMember: boolean;
}

export async function checkRoom(tx: Transaction, department: InWorkspace): Promise<void> {
  const limit = LIMITS.departmentTeachers;
  if ((await tx.teacher.count({ where: inWorkspaceOf(department) })) >= limit)
    throw new Problem("department:problem.full", { limit }, 409);
}

/** Replaces any earlier invitation to the same address, whose link then stops working. */
async function store(tx: Transaction, admin: Teacher, email: string, token: string): Promise<void> {
  const to = { ...inWorkspaceOf(admin), email };
  await tx.invitation.deleteMany({ where: to });
  await tx.invitation.create({
    data: { ...to, token, expiresAt: new Date(Date.now() + INVITATION_DAYS * DAY_MS) },
  });
}

export function renewLink(teacher: Teacher): Promise<{ token: string }> {
  return asAdmin(teacher, async (tx, admin) => {
    const token = linkToken();
    await store(tx, admin, OPEN_LINK.email, token);
    return { token };
  });
}

/** Mails a link that one colleague can use. If the mail fails, an earlier invitation to them still stands. */
export async function mailInvitation(
  teacher: Teacher,
  given: string,
  t: TFunction<"department">,
): Promise<void> {
  checkAdmin(teacher);
  if (!canSendMail()) throw new Problem("department:problem.noMail", {}, 409);
  const email = checkEmail(given);
  if (await db().teacher.count({ where: { email, ...inWorkspaceOf(teacher) } }))
    throw new Problem("department:problem.alreadyMember", { email }, 409);
  await checkRoom(db(), teacher);
  // The address has an allowance apart from its password resets, which invitations must not be able to use up.
  const tries = await rationed([
    { key: `invitation to ${email}`, most: 3 },
    { key: `invitation from ${teacher.id}`, most: 60 },
  ]);
  const token = linkToken();
  const values = { sender: teacher.name, name: await departmentName(teacher), days: INVITATION_DAYS };
  const text = [t("mail.text", values), `${publicUrl()}/invitation/${token}`, t("mail.expires", values)];
  try {
    await sendMail({ to: email, subject: t("mail.subject", values), text: text.join("\n\n") });
  } catch (error) {
    await takeBack(tries);
    throw error;
  }
  await asAdmin(teacher, (tx, admin) => store(tx, admin, email, token));
}

export function withdrawInvitation(teacher: Teacher, token: string): Promise<void> {
  return asAdmin(teacher, async (tx, admin) => {
    const { count } = await tx.invitation.deleteMany({ where: { token, ...inWorkspaceOf(admin) } });
    if (count === 0) throw notFound();
  });
}

export async function listInvitations(teacher: Teacher): Promise<Invitations> {
  checkAdmin(teacher);
  const all = await db().invitation.findMany({
    where: { ...inWorkspaceOf(teacher), expiresAt: { gt: new Date() } },
    select: { token: true, email: true, expiresAt: true },
    orderBy: { email: "asc" },
  });
  const link = all.find(({ email }) => email === OPEN_LINK.email);
  return { link: link ?? null, mailed: all.filter((it) => it !== link) };
}

/** Null once the invitation has been used, withdrawn or replaced, or has expired. */
export async function findInvitation(
  tx: Transaction,
  token: string,
): Promise<(Invitation & { workspace: Workspace }) | null> {
  if (!/^[\w-]+$/.test(token)) return null;
  return tx.invitation.findFirst({
    where: { token, expiresAt: { gt: new Date() } },
    include: { workspace: true },
  });
}

/** Reading does not use an invitation up, since mail scanners open links. */
export async function viewInvitation(visitor: Teacher | null, token: string): Promise<InvitationView | null> {
  const invitation = await findInvitation(db(), token);
  if (!invitation) return null;
  const admins = await db().teacher.findMany({
    where: { ...inWorkspaceOf(invitation), isAdmin: true },
    select: { name: true },
    orderBy: { name: "asc" },
  });
  return {
    name: invitation.workspace.name,
    admins: admins.map(({ name }) => name),
    isMember: visitor !== null && isSameWorkspace(visitor, invitation),
  };
}
