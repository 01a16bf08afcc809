import { z } from "zod";
import { db } from "@/lib/db/client";
import { LIMITS } from "@/lib/limits";
import { Problem } from "@/lib/problem";
import { cleanText } from "@/lib/text/clean";
import { hashPassword, verifyPassword } from "./password";
import type { Teacher } from "./teacher";

const emailAddress = z.email({ pattern: z.regexes.unicodeEmail }).max(254);

/** What a sign-in remembers. It stops working when the account's epoch moves on. */
export interface SignIn {
  id: string;
  epoch: number;
}

function emailKey(email: string): string {
  return cleanText(email).toLowerCase();
}

async function hashNewPassword(password: string): Promise<string> {
  const { shortestPassword: min, longestPassword: max } = LIMITS;
  if (password.length < min || password.length > max) {
    throw new Problem("home:problem.passwordLength", { min, max });
  }
  return hashPassword(password);
}

export async function createAccount(input: { name: string; email: string; password: string }): Promise<void> {
  const name = cleanText(input.name);
  const email = emailKey(input.email);
  if (!name) throw new Problem("home:problem.nameMissing");
  if (name.length > LIMITS.nameLength)
    throw new Problem("problems:nameTooLong", { limit: LIMITS.nameLength });
  if (!emailAddress.safeParse(email).success) throw new Problem("home:problem.notAnEmail");
  const passwordHash = await hashNewPassword(input.password);
  const { count } = await db().teacher.createMany({
    data: { name, email, passwordHash },
    skipDuplicates: true,
  });
  if (count === 0) throw new Problem("home:problem.emailTaken", {}, 409);
}

export async function checkPassword(email: string, password: string): Promise<SignIn | null> {
  const account = await db().teacher.findUnique({ where: { email: emailKey(email) } });
  const matches = await verifyPassword(password, account?.passwordHash);
  return account && matches ? { id: account.id, epoch: account.signInEpoch } : null;
}

/** For whoever runs the server. It ends the account's sign-ins. False if no account has this address. */
export async function setPasswordByEmail(email: string, password: string): Promise<boolean> {
  const { count } = await db().teacher.updateMany({
    where: { email: emailKey(email) },
    data: { passwordHash: await hashNewPassword(password), signInEpoch: { increment: 1 } },
  });
  return count > 0;
}

/** Null once the account is gone, has expired or has ended its sign-ins. */
export async function teacherFor({ id, epoch }: SignIn): Promise<Teacher | null> {
  const account = await db().teacher.findUnique({
    where: { id, signInEpoch: epoch },
    select: { name: true, expiresAt: true },
  });
  if (!account || (account.expiresAt && account.expiresAt <= new Date())) return null;
  return { id, name: account.name, isGuest: account.expiresAt !== null };
}
