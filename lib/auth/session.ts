import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { cache } from "react";
import type { Teacher } from "@/lib/access/teacher";
import { Problem } from "@/lib/problem";
import { teacherFor, type SignIn } from "./accounts";
import { BADGE_SECONDS, TEACHER_BADGE, endedBadge } from "./badges";
import { checkPassword, confirmOwner } from "./check-password";
import { claimedSignIn } from "./cookie-session";
import { CONNECT_COOKIE, KNOWN_BROWSER_COOKIE, readCookie, writeBadge, writeCookie } from "./cookies";
import { SIGN_IN_SECONDS, auth, signIn, signOut } from "./next-auth";
import { currentOrigin } from "./origin";
import { ASKED_PATH_HEADER, withReturnPath } from "./return-path";
import { seal, unseal } from "./seal";
import { recordSignOut } from "./sign-outs";

const KNOWN_SECONDS = 365 * 24 * 3600;
/** Several teachers may share a classroom's computer. */
const ACCOUNTS_KNOWN = 5;

/** Throws if the database is away, which signs no one out. */
export const currentTeacher = cache(async (): Promise<Teacher | null> => {
  const claimed = await claimedSignIn();
  return claimed ? teacherFor(claimed.signIn, claimed.serial) : null;
});

/** For pages. Signing in then leads back to the page that was asked for. */
export async function redirectToSignIn(): Promise<never> {
  redirect(withReturnPath("/sign-in", (await headers()).get(ASKED_PATH_HEADER)));
}

/** For pages. Each page calls it, because a layout is not run again on navigation. */
export async function requireTeacher(): Promise<Teacher> {
  return (await currentTeacher()) ?? redirectToSignIn();
}

/** Before a step that would lock the owner out, let someone else in, or erase the account. */
export async function requireOwner(teacher: Teacher, password: string): Promise<void> {
  await confirmOwner(teacher, password, (await auth())?.signedInAt ?? 0);
}

// next-auth would redirect to the address that the server knows itself by, which a second device cannot reach.
const STAY = { redirect: false, redirectTo: "/" } as const;

async function setSession(account: SignIn): Promise<void> {
  await signIn("pass", { pass: await seal("pass", account, 60), ...STAY });
}

async function browserMarks(): Promise<string[]> {
  return (await readCookie(KNOWN_BROWSER_COOKIE))?.split("~").slice(0, ACCOUNTS_KNOWN) ?? [];
}

/** For someone who has just shown or chosen the account's password. */
export async function beginSignIn(account: SignIn): Promise<void> {
  await setSession(account);
  const marks = [await seal("knownBrowser", account, KNOWN_SECONDS)];
  for (const mark of await browserMarks()) {
    const known = await unseal("knownBrowser", mark);
    if (known && known.id !== account.id) marks.push(mark);
  }
  await writeCookie(KNOWN_BROWSER_COOKIE, marks.slice(0, ACCOUNTS_KNOWN).join("~"), KNOWN_SECONDS);
}

export async function signInWithPassword(email: string, password: string): Promise<void> {
  const { address } = await currentOrigin();
  const account = await checkPassword(email, password, { address, marks: await browserMarks() });
  if (!account) throw new Problem("home:problem.wrongPassword", {}, 401);
  await beginSignIn(account);
}

export async function signInAsGuest(guest: Teacher): Promise<void> {
  await setSession({ id: guest.id, epoch: 0 });
}

/** Ends this browser's sign-in, with any copy of its cookie, and no other browser's. */
export async function endSignIn(): Promise<void> {
  const claimed = await claimedSignIn();
  // A copy that a new password has ended shares its serial with the owner's new cookie, and must not end that.
  if (claimed && (await currentTeacher())) await recordSignOut(claimed.serial, SIGN_IN_SECONDS);
  await writeBadge(TEACHER_BADGE, endedBadge(claimed?.serial ?? ""), BADGE_SECONDS);
  // Or the next person could finish a trip to a provider, and connect their own sign-in to this account.
  await writeCookie(CONNECT_COOKIE, "", 0);
  await signOut(STAY);
}
