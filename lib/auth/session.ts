import { CredentialsSignin } from "next-auth";
import { redirect } from "next/navigation";
import { cache } from "react";
import { Problem } from "@/lib/problem";
import { teacherFor } from "./accounts";
import { auth, signIn, signOut } from "./next-auth";
import { guestPass } from "./guests";
import type { Teacher } from "./teacher";

/** Throws if the database is away, which signs no one out. */
export const currentTeacher = cache(async (): Promise<Teacher | null> => {
  const session = await auth();
  return session?.signIn ? teacherFor(session.signIn) : null;
});

/** For pages. Each page calls it, because a layout is not run again on navigation. */
export async function requireTeacher(): Promise<Teacher> {
  return (await currentTeacher()) ?? redirect("/sign-in");
}

// next-auth would redirect to the address that the server knows itself by, which a second device cannot reach.
const STAY = { redirect: false, redirectTo: "/" } as const;

export async function signInWithPassword(email: string, password: string): Promise<void> {
  try {
    await signIn("password", { email, password, ...STAY });
  } catch (error) {
    throw error instanceof CredentialsSignin ? new Problem("home:problem.wrongPassword", {}, 401) : error;
  }
}

export async function signInAsGuest(guest: Teacher): Promise<void> {
  await signIn("guest", { id: guest.id, pass: await guestPass(guest.id), ...STAY });
}

export async function endSignIn(): Promise<void> {
  await signOut(STAY);
}
