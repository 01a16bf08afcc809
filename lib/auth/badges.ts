// Scripts cannot read the sign-in cookie, so a second cookie, the badge, says who is signed in. The badge grants no
// access. An open page watches it, and so notices a sign-out even while offline.
import { DAY_SECONDS } from "@/lib/durations";

export const TEACHER_BADGE = "hat-badge-teacher";
export const STUDENT_BADGE = "hat-badge-student";
export const BADGE_SECONDS = 365 * DAY_SECONDS;

/**
 * A student's page sends its student's id in this header, so that a late request is not credited to the next
 * student.
 */
export const STUDENT_HEADER = "x-hat-student";

const ENDED = "ended.";

/**
 * A teacher's badge is just their id. A student's adds the sign-in's serial, which the page needs to sign out
 * offline.
 */
export function studentBadge(studentId: string, serial: string): string {
  return `${studentId}.${serial}`;
}

/** The badge after a sign-out. A student's page sets it itself, and the server honours it at the next request. */
export function endedBadge(serial: string): string {
  return ENDED + serial;
}

export function namesSomeone(badge: string): boolean {
  return badge !== "" && !badge.startsWith(ENDED);
}
