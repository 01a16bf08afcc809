import { logError } from "@/lib/log";
import { Problem, isProblem, notFound } from "@/lib/problem";
import { readCookie, writeCookie } from "../cookies";
import { currentOrigin } from "../origin";
import type { Provider } from "../providers";
import { returnPath, withReturnPath } from "../return-path";
import { seal, unseal } from "../seal";
import type { SchoolAccount } from "../sign-in-basis";
import { studentOfCode } from "../student";
import {
  currentStudentSignIn,
  isSharedDevice,
  keepCode,
  keepWaitingAccount,
  signOutStudent,
  waitingAccount,
} from "../student-session";
import { codeAllowances, throttled } from "../throttle";
import { codeOpenedBy, linkByCard, linkedStudents, type LinkedStudent } from "./identities";
import { providerPage, returnedAccount, studentProviders } from "./openid";

const TRIP_COOKIE = "hat-school-trip";
const TRIP_SECONDS = 15 * 60;
const FIRST_PAGE = "/review";

/** How a trip to a provider ended, if the student must be told. The review's first page has a text for each. */
export const TRIP_NEWS = ["linked", "failed", "otherAccount", "classmatesAccount"] as const;

function firstPageWith(news: (typeof TRIP_NEWS)[number]): string {
  return `${FIRST_PAGE}?school=${news}`;
}

/** A student's sign-in leads only to a page of the review. */
export function reviewPath(given: unknown): string {
  const path = returnPath(given);
  return path?.startsWith(`${FIRST_PAGE}/`) ? path : FIRST_PAGE;
}

/** A shared tablet is offered none, because the provider would let the next child in as the last one. */
export async function offeredProviders(): Promise<Provider[]> {
  return (await isSharedDevice()) ? [] : studentProviders();
}

function requireStudentProvider(id: string): Provider {
  const provider = studentProviders().find((it) => it.id === id);
  if (!provider) throw notFound();
  return provider;
}

/** Only a card may link an account. A seat proves nothing, and a link would outlast it. */
async function cardHolderId(): Promise<string | undefined> {
  const signIn = await currentStudentSignIn();
  return signIn && !signIn.basis ? signIn.student.id : undefined;
}

/** Returns the provider's page. With `links`, the account is to be linked to the student who is signed in. */
export async function beginSchoolSignIn(providerId: string, next: unknown, links: boolean): Promise<string> {
  const provider = requireStudentProvider(providerId);
  if (await isSharedDevice()) return FIRST_PAGE;
  const page = await providerPage(provider).catch((error: unknown) =>
    logError("A students' sign-in provider did not answer", error),
  );
  if (!page) return firstPageWith("failed");
  const studentId = links ? await cardHolderId() : undefined;
  const trip = { ...page.checks, providerId, next: reviewPath(next), studentId };
  await writeCookie(TRIP_COOKIE, await seal("schoolTrip", trip, TRIP_SECONDS), TRIP_SECONDS);
  return page.url;
}

/** Signs in one of the students whom the account opens. */
async function enter(account: SchoolAccount, studentId: string): Promise<void> {
  const code = await codeOpenedBy(account, studentId);
  if (!code) throw new Problem("review:problem.notLinked", {}, 404);
  await keepCode(code, { kind: "account", account });
}

async function linkCardHolder(account: SchoolAccount, studentId: string): Promise<string> {
  const student = (await cardHolderId()) === studentId && (await currentStudentSignIn())?.student;
  if (!student) return firstPageWith("failed");
  try {
    await linkByCard(account, student);
  } catch (error) {
    if (!isProblem(error)) throw error;
    return firstPageWith(error.code === "review:problem.otherAccount" ? "otherAccount" : "classmatesAccount");
  }
  await enter(account, studentId);
  return firstPageWith("linked");
}

/** Takes a provider's answer, and returns the page to open. */
export async function finishSchoolSignIn(providerId: string, query: URLSearchParams): Promise<string> {
  const provider = requireStudentProvider(providerId);
  const trip = await unseal("schoolTrip", await readCookie(TRIP_COOKIE));
  // The answer is for another browser or an older tab, or the Back button has brought it again.
  if (trip?.providerId !== providerId || trip.state !== query.get("state"))
    return (await currentStudentSignIn()) ? FIRST_PAGE : firstPageWith("failed");
  await writeCookie(TRIP_COOKIE, "", 0);
  if (query.has("error")) return firstPageWith("failed");
  const account = await returnedAccount(provider, query, trip).catch((error: unknown) =>
    logError("A student's sign-in failed", error),
  );
  if (!account) return firstPageWith("failed");
  if (trip.studentId) return linkCardHolder(account, trip.studentId);
  const [first, ...others] = await linkedStudents(account);
  if (first && others.length === 0) {
    await enter(account, first.id);
    return trip.next;
  }
  await signOutStudent();
  await keepWaitingAccount(account);
  return withReturnPath("/review/school", trip.next === FIRST_PAGE ? undefined : trip.next);
}

/** The account that this browser has proved, whether or not it has opened a student's review yet. */
export async function currentSchoolAccount(): Promise<SchoolAccount | null> {
  const basis = (await currentStudentSignIn())?.basis;
  return basis?.kind === "account" ? basis.account : waitingAccount();
}

async function requireAccount(): Promise<SchoolAccount> {
  const account = await currentSchoolAccount();
  if (!account) throw new Problem("review:problem.signedOut", {}, 401);
  return account;
}

export async function schoolClasses(): Promise<LinkedStudent[]> {
  return linkedStudents(await requireAccount());
}

export async function enterClass(studentId: string): Promise<void> {
  await enter(await requireAccount(), studentId);
}

export async function linkCardAndEnter(code: string): Promise<void> {
  const account = await requireAccount();
  const student = await throttled(codeAllowances(await currentOrigin()), () => studentOfCode(code));
  if (!student) throw new Problem("review:problem.wrongCode", {}, 401);
  await linkByCard(account, student);
  await enter(account, student.id);
}
