import { z } from "zod";
import { ofAccount } from "@/lib/access/account-rows";
import { ACTOR_SQL, CLASS_IDS_SQL } from "@/lib/access/actors";
import { teacherGames } from "@/lib/access/scopes";
import type { Member, Teacher } from "@/lib/access/teacher";
import { newWorkspace } from "@/lib/access/workspaces";
import { db, type Transaction } from "@/lib/db/client";
import { LIMITS } from "@/lib/limits";
import { Problem } from "@/lib/problem";
import { cleanText } from "@/lib/text/clean";
import { hashPassword } from "./password";

const emailAddress = z.email({ pattern: z.regexes.unicodeEmail }).max(254);
/** A mail program would read these as a comment or as the end of an address, and deliver elsewhere. */
const MAIL_SYNTAX = /[<>()[\]\\,;:]/;

/** What a sign-in cookie holds. Setting a password raises the account's `epoch`, which ends older sign-ins. */
export interface SignIn {
  id: string;
  epoch: number;
}

export interface NewAccount {
  name: string;
  email: string;
  password: string;
}

export interface AccountDetails {
  email: string | null;
  hasPassword: boolean;
  /** The issuers of the sign-in providers that the account is connected to. */
  issuers: string[];
}

export function emailKey(email: string): string {
  return cleanText(email).toLowerCase();
}

export function isEmail(email: string): boolean {
  return emailAddress.safeParse(email).success && !MAIL_SYNTAX.test(email);
}

export function checkEmail(given: string): string {
  const email = emailKey(given);
  if (!isEmail(email)) throw new Problem("home:problem.notAnEmail");
  return email;
}

function checkName(given: string): string {
  const name = cleanText(given);
  if (!name) throw new Problem("home:problem.nameMissing");
  if (name.length > LIMITS.nameLength)
    throw new Problem("problems:nameTooLong", { limit: LIMITS.nameLength });
  return name;
}

async function hashNewPassword(password: string): Promise<string> {
  const { shortestPassword: min, longestPassword: max } = LIMITS;
  if (password.length < min || password.length > max) {
    throw new Problem("home:problem.passwordLength", { min, max });
  }
  return hashPassword(password);
}

/** The caller must have checked that this address may sign up. */
export async function createAccount(input: NewAccount, { isEmailProven = false } = {}): Promise<SignIn> {
  const [name, email] = [checkName(input.name), checkEmail(input.email)];
  const passwordHash = await hashNewPassword(input.password);
  return db().$transaction(async (tx) => {
    const [made] = await tx.teacher.createManyAndReturn({
      data: { ...(await newWorkspace(tx)), name, email, isEmailProven, passwordHash },
      skipDuplicates: true,
    });
    if (!made) throw new Problem("home:problem.emailTaken", {}, 409);
    return { id: made.id, epoch: made.signInEpoch };
  });
}

/** Ends substitutes' links and remotes, because anyone who knew the old password could have made one. */
async function takeBackGames(tx: Transaction, teacher: Member): Promise<void> {
  const remote = { kind: "remote", status: "seated" } as const;
  // The new revision makes every instance read the game's seats again, which closes a remote's stream.
  await tx.game.updateMany({
    where: { ...teacherGames(teacher), OR: [{ hostToken: { not: null } }, { seats: { some: remote } }] },
    data: { hostToken: null, hostExpiresAt: null, revision: { increment: 1 } },
  });
  await tx.seat.deleteMany({ where: { ...remote, game: teacherGames(teacher) } });
}

/**
 * Sets a password, and ends the account's sign-ins, reset links, substitutes' links and remotes. A reset also
 * disconnects its providers, which an intruder may have connected. Returns null if there is no such account.
 */
export async function setPassword(
  where: { email: string } | { id: string; signInEpoch?: number },
  password: string,
  way: "change" | "mail" | "command",
): Promise<SignIn | null> {
  const passwordHash = await hashNewPassword(password);
  return db().$transaction(async (tx) => {
    const [account] = await tx.teacher.updateManyAndReturn({
      where,
      data: { passwordHash, signInEpoch: { increment: 1 }, ...(way === "mail" && { isEmailProven: true }) },
    });
    if (!account) return null;
    await takeBackGames(tx, account);
    if (way !== "change") await tx.identity.deleteMany({ where: ofAccount(account.id) });
    return { id: account.id, epoch: account.signInEpoch };
  });
}

/** Serves the `reset-password` command. Returns false if no account has this address. */
export async function setPasswordByEmail(email: string, password: string): Promise<boolean> {
  return (await setPassword({ email: emailKey(email) }, password, "command")) !== null;
}

export async function renameAccount(teacher: Teacher, name: string): Promise<void> {
  await db().teacher.update({ where: { id: teacher.id }, data: { name: checkName(name) } });
}

export async function accountDetails(teacher: Teacher): Promise<AccountDetails> {
  const { email, passwordHash, identities } = await db().teacher.findUniqueOrThrow({
    where: { id: teacher.id },
    include: { identities: true },
  });
  return { email, hasPassword: passwordHash !== null, issuers: identities.map(({ issuer }) => issuer) };
}

/** Returns null if the account is gone or expired, its password has changed, or this sign-in was signed out. */
export async function teacherFor({ id, epoch }: SignIn, serial = ""): Promise<Teacher | null> {
  // Everything is checked in one statement, because every move of a game waits for this.
  const [account] = await db().$queryRaw<(Teacher & { expiresAt: Date | null })[]>`
    SELECT ${ACTOR_SQL}, ${CLASS_IDS_SQL}, "expiresAt" FROM "Teacher" t
    WHERE id = ${id} AND "signInEpoch" = ${epoch} AND NOT EXISTS (SELECT FROM "SignOut" WHERE serial = ${serial})`;
  if (!account) return null;
  const { expiresAt, ...teacher } = account;
  return expiresAt && expiresAt <= new Date() ? null : teacher;
}
