import { cookies, headers } from "next/headers";
import { isHttps } from "./is-https";

/** Marks a visit to a sign-in provider as connecting it to the current account, rather than signing in. */
export const CONNECT_COOKIE = "hat-connect";
/** Records which accounts this browser has signed in to before. It grants no access to them. */
export const KNOWN_BROWSER_COOKIE = "hat-known";

export async function readCookie(name: string): Promise<string | undefined> {
  return (await cookies()).get(name)?.value || undefined;
}

/** A badge is not `httpOnly`, because the pages' scripts must read it. */
export async function writeBadge(name: string, value: string, maxAge: number): Promise<void> {
  (await cookies()).set(name, value, { sameSite: "lax", secure: isHttps(await headers()), maxAge });
}

/** Writes a cookie that only API routes receive, since no page needs it. */
export async function writeCookie(name: string, value: string, maxAge: number): Promise<void> {
  const secure = isHttps(await headers());
  (await cookies()).set(name, value, { httpOnly: true, sameSite: "lax", path: "/api", secure, maxAge });
}
