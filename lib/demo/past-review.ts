import { randomUUID } from "node:crypto";
import { teacherSets } from "@/lib/access/scopes";
import type { Teacher } from "@/lib/access/teacher";
import { findClass } from "@/lib/classes/classes";
import { db } from "@/lib/db/client";
import { DAY_MS } from "@/lib/durations";
import { chance } from "@/lib/engine/chance";
import { notFound } from "@/lib/problem";
import { dateOf, dayOf } from "@/lib/review/days";
import { LADDER } from "@/lib/review/ladder";
import { RATINGS, recallChance, remember } from "@/lib/review/schedule";
import { writeCards, type CardRow, type ReviewRow } from "@/lib/review/write-cards";
import type { Result } from "@/lib/text/check-answer";

const DAYS = 21;
const NEW_WORDS_A_DAY = 3;
const DUE_WORDS_A_DAY = 10;
const SECONDS_AN_ANSWER = 8;
const DUE_IN_DAYS = 5;
/**
 * The share of days on which each student practises, by position in the class. A visitor is shown the first student.
 */
const DILIGENCE = [0.8, 0.5, 0.3, 0.7, 0.15, 0.6, 0, 0.4];
/** The first student has practised on each of this many latest days, so that a visitor sees a run of days. */
const RUN_DAYS = 3;
const KNOWN_ALREADY = 0.55;
const ALMOST = 0.1;

interface History {
  cards: CardRow[];
  reviews: ReviewRow[];
}

function simulateStudent(studentId: string, place: number, wordIds: string[], now: Date): History {
  let draws = 0;
  const happens = (share: number): boolean => chance("demo", `review ${place}`, draws++, 1000) < share * 1000;
  const cards = new Map<string, CardRow>();
  const reviews: ReviewRow[] = [];

  const answer = (wordId: string, answeredAt: Date): Result => {
    const card = cards.get(wordId);
    // Children do a little worse than the adults whom FSRS was fitted on.
    const recalls = happens(card ? 0.9 * recallChance(card, answeredAt, "UTC") : KNOWN_ALREADY);
    const exercise = LADDER[card?.rung ?? 0] ?? "type";
    const result = !recalls ? "wrong" : exercise === "type" && happens(ALMOST) ? "almost" : "right";
    const rated = { rating: RATINGS[result], answeredAt };
    const cardId = card?.id ?? randomUUID();
    cards.set(wordId, { ...remember(card, rated, "UTC"), id: cardId, studentId, wordId });
    reviews.push({
      ...rated,
      id: randomUUID(),
      cardId,
      exercise,
      ms: SECONDS_AN_ANSWER * 1000,
      simulated: true,
    });
    return result;
  };

  // Answers lie whole days before now, so that they fall on the same days in any time zone.
  for (let ago = DAYS; ago >= 1; ago--) {
    const isInRun = place === 0 && ago <= RUN_DAYS;
    if (!isInRun && !happens(DILIGENCE[place % DILIGENCE.length] ?? 0)) continue;
    let at = now.getTime() - ago * DAY_MS;
    const tick = (): Date => new Date((at += SECONDS_AN_ANSWER * 1000));
    const due = [...cards.values()].filter((card) => card.due.getTime() <= at).slice(0, DUE_WORDS_A_DAY);
    const fresh = wordIds.filter((id) => !cards.has(id)).slice(0, NEW_WORDS_A_DAY);
    for (const wordId of [...due.map((card) => card.wordId), ...fresh]) {
      if (answer(wordId, tick()) === "wrong" || fresh.includes(wordId)) answer(wordId, tick());
    }
  }
  return { cards: [...cards.values()], reviews };
}

/**
 * Assigns the sets to a guest's new class, and gives its students three weeks of made-up answers, ending
 * yesterday, through the real scheduler. Each answer is marked as simulated, and dashboards say so.
 */
export async function simulateReview(guest: Teacher, classId: string, setIds: string[]): Promise<void> {
  if (!guest.isGuest) throw notFound();
  await findClass(db(), guest, classId);
  const now = new Date();
  const found = await db().wordSet.findMany({
    where: { id: { in: setIds }, ...teacherSets(guest) },
    select: { id: true, entries: { orderBy: { position: "asc" }, select: { wordId: true } } },
  });
  const sets = found.sort((a, b) => setIds.indexOf(a.id) - setIds.indexOf(b.id));
  const wordIds = [...new Set(sets.flatMap(({ entries }) => entries.map(({ wordId }) => wordId)))];
  const students = await db().student.findMany({ where: { classId }, orderBy: { position: "asc" } });
  const histories = students.map(({ id }, place) => simulateStudent(id, place, wordIds, now));
  await db().$transaction(async (tx) => {
    await tx.assignment.createMany({
      data: sets.map(({ id }, index) => ({
        classId,
        setId: id,
        createdAt: new Date(now.getTime() - DAYS * DAY_MS + index),
        dueOn: index === sets.length - 1 ? dateOf(dayOf(now, "UTC") + DUE_IN_DAYS) : null,
      })),
    });
    await writeCards(
      tx,
      histories.flatMap(({ cards }) => cards),
      histories.flatMap(({ reviews }) => reviews),
    );
  });
}
