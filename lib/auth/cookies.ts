import { cookies, headers } from "next/headers";

/** Says that the trip to a provider is to connect it to this account, not to sign in. */
export const CONNECT_COOKIE = "hat-connect";
/** Says which accounts this browser has signed in to, and opens none of them. */
export const KNOWN_BROWSER_COOKIE = "hat-known";

export async function isHttps(): Promise<boolean> {
  return (await headers()).get("x-forwarded-proto")?.startsWith("https") ?? false;
}

export async function readCookie(name: string): Promise<string | undefined> {
  return (await cookies()).get(name)?.value || undefined;
}

/** Unlike the others, a badge is for the pages' scripts to read. */
export async function writeBadge(name: string, value: string, maxAge: number): Promise<void> {
  (await cookies()).set(name, value, { sameSite: "lax", secure: await isHttps(), maxAge });
}

/** Only routes read these, so pages are not sent them. */
export async function writeCookie(name: string, value: string, maxAge: number): Promise<void> {
  const secure = await isHttps();
  (await cookies()).set(name, value, { httpOnly: true, sameSite: "lax", path: "/api", secure, maxAge });
}
