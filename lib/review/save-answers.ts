import { randomUUID } from "node:crypto";
import { shareOwnerLock } from "@/lib/access/owner";
import type { Student } from "@/lib/auth/student";
import { db, type Transaction } from "@/lib/db/client";
import type { Card } from "@/lib/db/generated/client";
import { DAY_MS } from "@/lib/durations";
import type { ReviewAnswer } from "./answer";
import { inReachOf } from "./learner";
import { RATINGS, memoryOf, type Memory, type Rated } from "./schedule";
import { writeCards, type CardRow, type ReviewRow } from "./write-cards";

const OLDEST_MS = 365 * DAY_MS;
/** An answer's time is capped, because a longer one means that the child was doing something else. */
const LONGEST_MS = 60_000;

/** Locks the student, so that two devices take turns, and the teacher, so that no edit deletes a word meanwhile. */
async function lock(tx: Transaction, student: Student): Promise<{ timeZone: string } | undefined> {
  await shareOwnerLock(tx, student.classId);
  const [row] = await tx.$queryRaw<{ timeZone: string }[]>`
    SELECT "timeZone" FROM "Student" WHERE id = ${student.id} FOR NO KEY UPDATE`;
  return row;
}

/**
 * Recomputes a card from all its answers. If old answers have been erased, it continues from the stored card
 * instead.
 */
function memoryAfter(
  card: (Card & { reviews: Rated[] }) | undefined,
  added: Rated[],
  timeZone: string,
): Memory | undefined {
  return card?.reviewedAt && card.reviews.length < card.reps
    ? memoryOf(added, timeZone, { ...card, reviewedAt: card.reviewedAt })
    : memoryOf([...(card?.reviews ?? []), ...added], timeZone);
}

/** An answer may have waited on its device while its word got another id, as a teacher joined or left a department. */
async function withCurrentIds(
  tx: Transaction,
  student: Student,
  answers: ReviewAnswer[],
): Promise<ReviewAnswer[]> {
  const former = await tx.formerWordId.findMany({
    where: { formerId: { in: answers.map(({ wordId }) => wordId) }, word: inReachOf(student) },
  });
  const current = new Map(former.map(({ formerId, wordId }) => [formerId, wordId]));
  return answers.map((answer) => ({ ...answer, wordId: current.get(answer.wordId) ?? answer.wordId }));
}

/**
 * Stores each answer once, however often and in whatever order it arrives. An answer about a word that is gone, or
 * was never the student's, is dropped without an error, so that it cannot block the device's queue.
 */
export async function saveAnswers(
  student: Student,
  answers: ReviewAnswer[],
  now = new Date(),
): Promise<void> {
  await db().$transaction(async (tx) => {
    const settings = await lock(tx, student);
    if (!settings) return;
    const current = await withCurrentIds(tx, student, answers);
    // Each id is prefixed with the student's, so that one student's ids cannot collide with another's.
    const byId = new Map(current.map((answer) => [`${student.id}.${answer.id}`, answer]));
    const stored = await tx.review.findMany({
      where: { id: { in: [...byId.keys()] } },
      select: { id: true },
    });
    for (const { id } of stored) byId.delete(id);
    const words = await tx.word.findMany({
      where: { id: { in: [...byId.values()].map(({ wordId }) => wordId) }, ...inReachOf(student) },
      select: {
        id: true,
        cards: {
          where: { studentId: student.id },
          include: { reviews: { select: { rating: true, answeredAt: true } } },
        },
      },
    });

    const cards: CardRow[] = [];
    const reviews: ReviewRow[] = [];
    for (const {
      id: wordId,
      cards: [card],
    } of words) {
      const cardId = card?.id ?? randomUUID();
      const added = [...byId]
        .filter(([, answer]) => answer.wordId === wordId)
        .map(([id, { exercise, result, ms, at }]) => ({
          id,
          cardId,
          exercise,
          rating: RATINGS[result],
          simulated: false,
          ms: Math.min(ms, LONGEST_MS),
          answeredAt: new Date(Math.min(now.getTime(), Math.max(at, now.getTime() - OLDEST_MS))),
        }));
      const memory = memoryAfter(card, added, settings.timeZone);
      if (memory) cards.push({ ...memory, id: cardId, studentId: student.id, wordId });
      reviews.push(...added);
    }
    if (cards.length > 0) await writeCards(tx, cards, reviews);
  });
}
