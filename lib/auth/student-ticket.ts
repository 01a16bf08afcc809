// A ticket lets a device deliver one student's answers, and nothing else, after they have left a shared tablet.
import { createHmac, timingSafeEqual } from "node:crypto";
import { db } from "@/lib/db/client";
import { authSecret } from "./secret";
import { studentOfCode, type Student } from "./student";

/** A ticket is derived from the personal code, so replacing the code invalidates the student's tickets. */
async function ticketFor(id: string): Promise<{ ticket: string; code: string }> {
  const { code = "" } = (await db().student.findUnique({ where: { id }, select: { code: true } })) ?? {};
  const proof = createHmac("sha256", await authSecret()).update(`answers:${id}:${code}`);
  return { ticket: `${id}.${proof.digest("base64url")}`, code };
}

export async function ticketOf(student: Student): Promise<string> {
  return (await ticketFor(student.id)).ticket;
}

/** An outdated ticket is accepted if its student is signed in, so answers queued under an old code are not lost. */
export async function studentOfTicket(ticket: string, signedIn: Student | null): Promise<Student | null> {
  const [id = ""] = ticket.split(".");
  if (signedIn?.id === id) return signedIn;
  const { ticket: valid, code } = await ticketFor(id);
  const [expected, given] = [Buffer.from(valid), Buffer.from(ticket)];
  return expected.length === given.length && timingSafeEqual(expected, given) ? studentOfCode(code) : null;
}
