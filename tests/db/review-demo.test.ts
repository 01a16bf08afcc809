import { expect, it } from "vitest";
import { db } from "@/lib/db/client";
import { simulateReview } from "@/lib/demo/past-review";
import { memoryOf } from "@/lib/review/schedule";
import { aLesson, numberedWords } from "../support/games";

it("gives a guest's class weeks of answers, marked as simulated, and cards that follow from them", async () => {
  const { teacher, classId, set, idOf } = await aLesson({
    words: numberedWords(60),
    students: "ABCDEFGHIJKL",
  });
  await expect(simulateReview(teacher, classId, [set.id])).rejects.toMatchObject({ status: 404 });
  await simulateReview({ ...teacher, isGuest: true }, classId, [set.id]);

  const cards = await db().card.findMany({ where: { student: { classId } }, include: { reviews: true } });
  const reviews = cards.flatMap((card) => card.reviews);
  expect(reviews.length).toBeGreaterThan(500);
  expect(reviews.filter((it) => !it.simulated || it.answeredAt > new Date())).toEqual([]);
  for (const card of cards) expect(card).toMatchObject(memoryOf(card.reviews, "UTC")!);
  expect(cards.some((it) => it.studentId === idOf("A") && it.due <= new Date())).toBe(true);
  expect(cards.filter((it) => it.studentId === idOf("G"))).toEqual([]);
  expect(await db().assignment.count({ where: { classId } })).toBe(1);
});
