// A sign-in is a sealed cookie with a random serial. Signing out stores that serial, which ends every copy of
// the cookie. A browser that signs in again without signing out keeps its serial, so that one sign-out also ends
// the cookies that it held before.
import { db } from "@/lib/db/client";
import { DAY_SECONDS } from "@/lib/durations";

/**
 * A sign-out is kept a day longer than its cookie, because expiry has some tolerance and instances' clocks may
 * differ.
 */
const MARGIN_SECONDS = DAY_SECONDS;

/** `seconds` is the longest that a cookie with this serial can last. */
export async function recordSignOut(serial: string, seconds: number): Promise<void> {
  const now = new Date();
  const until = new Date(now.getTime() + (seconds + MARGIN_SECONDS) * 1000);
  await db()
    .$executeRaw`INSERT INTO "SignOut" (serial, until) VALUES (${serial}, ${until}) ON CONFLICT DO NOTHING`;
  await db().$executeRaw`DELETE FROM "SignOut" WHERE until <= ${now}`;
}

export async function isSignedOut(serial: string): Promise<boolean> {
  return (await db().$queryRaw<unknown[]>`SELECT serial FROM "SignOut" WHERE serial = ${serial}`).length > 0;
}
