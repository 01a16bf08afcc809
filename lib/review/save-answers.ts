import { randomUUID } from "node:crypto";
import { shareOwnerLock } from "@/lib/access/owner";
import type { Student } from "@/lib/auth/student";
import { db, type Transaction } from "@/lib/db/client";
import type { Card } from "@/lib/db/generated/client";
import type { ReviewAnswer } from "./answer";
import { DAY_MS } from "./days";
import { inReachOf } from "./learner";
import { RATINGS, memoryOf, type Memory, type Rated } from "./schedule";
import { writeCards, type CardRow, type ReviewRow } from "./write-cards";

const OLDEST_MS = 365 * DAY_MS;
/** Longer than this, the child was doing something else. */
const LONGEST_MS = 60_000;

/** Two devices of one student take turns, and an edit to a set cannot take a word away meanwhile. */
async function lock(tx: Transaction, student: Student): Promise<{ timeZone: string } | undefined> {
  await shareOwnerLock(tx, student.classId);
  const [row] = await tx.$queryRaw<{ timeZone: string }[]>`
    SELECT "timeZone" FROM "Student" WHERE id = ${student.id} FOR NO KEY UPDATE`;
  return row;
}

/** Once old answers have been erased, the card itself is all that is left of them. */
function memoryAfter(
  card: (Card & { reviews: Rated[] }) | undefined,
  added: Rated[],
  timeZone: string,
): Memory | undefined {
  return card?.reviewedAt && card.reviews.length < card.reps
    ? memoryOf(added, timeZone, { ...card, reviewedAt: card.reviewedAt })
    : memoryOf([...(card?.reviews ?? []), ...added], timeZone);
}

/**
 * Stores each answer once, however often and in whatever order it comes. One about a word that is gone, or was
 * never the student's, is left out, so that it cannot block those behind it.
 */
export async function saveAnswers(
  student: Student,
  answers: ReviewAnswer[],
  now = new Date(),
): Promise<void> {
  // With the student's id in front, no one can use up another's ids.
  const byId = new Map(answers.map((answer) => [`${student.id}.${answer.id}`, answer]));
  await db().$transaction(async (tx) => {
    const settings = await lock(tx, student);
    if (!settings) return;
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
