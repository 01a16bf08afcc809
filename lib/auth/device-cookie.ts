import { DAY_SECONDS } from "@/lib/durations";

/** A random secret that tells one student's device from another. `proxy.ts` hands it out. */
export const DEVICE_COOKIE = "hat-device";
export const DEVICE_COOKIE_SECONDS = 30 * DAY_SECONDS;
