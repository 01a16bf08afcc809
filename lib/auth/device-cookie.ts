import { DAY_SECONDS } from "@/lib/durations";

/** A random secret that tells one student's device from another. The student's pages hand it out. */
export const DEVICE_COOKIE = "hat-device";
export const DEVICE_COOKIE_SECONDS = 30 * DAY_SECONDS;

/** Returns null if the cookie is missing, or is not one that the app could have made. */
export function deviceSecretIn(cookies: {
  get: (name: string) => { value: string } | undefined;
}): string | null {
  return cookies.get(DEVICE_COOKIE)?.value.match(/^[\w-]{20,80}$/)?.[0] ?? null;
}
