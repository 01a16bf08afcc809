import { headers } from "next/headers";
import type { SignIn } from "./accounts";
import { auth } from "./next-auth";

const KEPT_MS = 60_000;
const MOST_KEPT = 1000;

interface Claim {
  signIn: SignIn;
  serial: string;
}

const opened = new Map<string, { claim: Claim; at: number }>();

/**
 * Reads the sign-in from the request's cookie. Decrypting it takes longer than a move of a game, so the result is
 * cached for a minute. The caller must still ask the database whether the sign-in is valid.
 */
export async function claimedSignIn(): Promise<Claim | undefined> {
  const cookie = (await headers()).get("cookie") ?? "";
  if (!cookie.includes("authjs.session-token")) return undefined;
  const kept = opened.get(cookie);
  if (kept && Date.now() - kept.at < KEPT_MS) return kept.claim;
  const { signIn, serial } = (await auth()) ?? {};
  if (!signIn || !serial) return undefined;
  const claim = { signIn, serial };
  if (opened.size >= MOST_KEPT) opened.clear();
  opened.set(cookie, { claim, at: Date.now() });
  return claim;
}
