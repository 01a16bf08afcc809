import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { cache } from "react";
import type { Teacher } from "@/lib/access/teacher";
import { DAY_SECONDS } from "@/lib/durations";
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

const KNOWN_SECONDS = 365 * DAY_SECONDS;
/** Several teachers may share a classroom's computer. */
const ACCOUNTS_KNOWN = 5;

/** Throws if the database is unreachable, rather than returning null, so that an outage signs no one out. */
export const currentTeacher = cache(async (): Promise<Teacher | null> => {
  const claimed = await claimedSignIn();
  return claimed ? teacherFor(claimed.signIn, claimed.serial) : null;
});

/** Sends a page's visitor to sign in, and back to the same page afterwards. */
export async function redirectToSignIn(): Promise<never> {
  redirect(withReturnPath("/sign-in", (await headers()).get(ASKED_PATH_HEADER)));
}

/** Every page must call this itself, because a layout is not run again on navigation. */
export async function requireTeacher(): Promise<Teacher> {
  return (await currentTeacher()) ?? redirectToSignIn();
}

/** Call this before a step that could lock the owner out, let someone else in, or erase the account. */
export async function requireOwner(teacher: Teacher, password: string): Promise<void> {
  await confirmOwner(teacher, password, (await auth())?.signedInAt ?? 0);
}

// next-auth's redirect is turned off, because it uses the server's own address, which another device cannot reach.
const STAY = { redirect: false, redirectTo: "/" } as const;

async function setSession(account: SignIn): Promise<void> {
  await signIn("pass", { pass: await seal("pass", account, 60), ...STAY });
}

async function browserMarks(): Promise<string[]> {
  return (await readCookie(KNOWN_BROWSER_COOKIE))?.split("~").slice(0, ACCOUNTS_KNOWN) ?? [];
}

/** Signs in someone who has just given or chosen the account's password, and marks their browser as known. */
export async function beginSignIn(account: SignIn): Promise<void> {
  await setSession(account);
  const marks = [await seal("knownBrowser", account, KNOWN_SECONDS)];
  for (const mark of await browserMarks()) {
    const known = await unseal("knownBrowser", mark);
    if (known && known.id !== account.id) marks.push(mark);
  }
  await writeCookie(KNOWN_BROWSER_COOKIE, marks.slice(0, ACCOUNTS_KNOWN).join("~"), KNOWN_SECONDS);
}

export async function signInWithPassword(email: string, password: string): Promise<SignIn> {
  const { address } = await currentOrigin();
  const account = await checkPassword(email, password, { address, marks: await browserMarks() });
  if (!account) throw new Problem("home:problem.wrongPassword", {}, 401);
  await beginSignIn(account);
  return account;
}

export async function signInAsGuest(guest: Pick<Teacher, "id">): Promise<void> {
  await setSession({ id: guest.id, epoch: 0 });
}

/** Ends this browser's sign-in, with any copy of its cookie, and no other browser's. */
export async function endSignIn(): Promise<void> {
  const claimed = await claimedSignIn();
  // Only a valid sign-in is recorded. A stolen cookie from before a password change shares its serial with the
  // owner's new cookie, and must not be able to sign the owner out.
  if (claimed && (await currentTeacher())) await recordSignOut(claimed.serial, SIGN_IN_SECONDS);
  await writeBadge(TEACHER_BADGE, endedBadge(claimed?.serial ?? ""), BADGE_SECONDS);
  // Without this, the next user could finish connecting a provider, and so attach their own identity to this
  // account.
  await writeCookie(CONNECT_COOKIE, "", 0);
  await signOut(STAY);
}
