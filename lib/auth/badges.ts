// Scripts cannot read a sign-in's cookie, so a second cookie, the badge, says who is signed in. It opens
// nothing. An open page watches it, and so knows with no connection that its owner has left.

export const TEACHER_BADGE = "hat-badge-teacher";
export const STUDENT_BADGE = "hat-badge-student";
export const BADGE_SECONDS = 365 * 24 * 3600;

/** A student's page names its student in this header, so that a request is never taken for the next one's. */
export const STUDENT_HEADER = "x-hat-student";

const ENDED = "ended.";

/** A teacher's badge is their id. A student's also names the sign-in, since their page has to end it offline. */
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
