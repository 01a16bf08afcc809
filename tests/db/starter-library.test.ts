import { expect, it } from "vitest";
import { db } from "@/lib/db/client";
import { createSet, getSet, listSets } from "@/lib/sets/sets";
import { addStarterSet, likelyPair, ownCopyOf } from "@/lib/sets/starter/own-copies";
import { starterSet } from "@/lib/sets/starter/starter-set";
import { aTeacher } from "../support/teachers";

const PAIR = { language: "de", translationLanguage: "ru" } as const;
const ANIMALS = starterSet("animals", "de", "ru");

it("adds a topic with every field, in order", async () => {
  const teacher = await aTeacher();
  const { id } = await addStarterSet(teacher, "animals", PAIR);
  expect(await getSet(teacher, id)).toMatchObject(ANIMALS);
  expect(await ownCopyOf(teacher, ANIMALS)).toBe(id);
});

it("makes one set however often, and however fast, a topic is added", async () => {
  const teacher = await aTeacher();
  const answers = await Promise.all([1, 2, 3].map(() => addStarterSet(teacher, "animals", PAIR)));
  expect(new Set(answers.map(({ id }) => id)).size).toBe(1);
  expect(await listSets(teacher)).toMatchObject([{ wordCount: 24 }]);
});

it("makes another set for another pair of languages", async () => {
  const teacher = await aTeacher();
  await addStarterSet(teacher, "animals", PAIR);
  await addStarterSet(teacher, "animals", { language: "de", translationLanguage: "" });
  expect(await listSets(teacher)).toHaveLength(2);
});

it("knows a copy that was renamed and edited, and leaves the edits alone", async () => {
  const teacher = await aTeacher();
  const entries = [...ANIMALS.entries.slice(4), { term: "der Igel", translation: "ёж" }];
  const { id } = await createSet(teacher, { ...ANIMALS, title: "5b, week 3", entries });
  expect(await addStarterSet(teacher, "animals", PAIR)).toEqual({ id });
  expect(await listSets(teacher)).toMatchObject([{ title: "5b, week 3", wordCount: 21 }]);
});

it("takes neither a set of the same title nor a much larger one for the copy", async () => {
  const teacher = await aTeacher();
  await createSet(teacher, { ...ANIMALS, entries: ANIMALS.entries.slice(0, 5) });
  await createSet(teacher, {
    ...ANIMALS,
    entries: [...ANIMALS.entries, ...starterSet("food", "de", "ru").entries],
  });
  expect(await ownCopyOf(teacher, ANIMALS)).toBeUndefined();
});

it("takes an archived copy out of the archive", async () => {
  const teacher = await aTeacher();
  const { id } = await addStarterSet(teacher, "animals", PAIR);
  await db().wordSet.update({ where: { id }, data: { archivedAt: new Date() } });
  expect(await ownCopyOf(teacher, ANIMALS)).toBeUndefined();
  await addStarterSet(teacher, "animals", PAIR);
  expect(await listSets(teacher, { withArchived: true })).toMatchObject([{ id, archivedAt: null }]);
});

it("never answers with another teacher's copy", async () => {
  const [owner, other] = [await aTeacher(), await aTeacher()];
  const { id } = await addStarterSet(owner, "animals", PAIR);
  expect(await ownCopyOf(other, ANIMALS)).toBeUndefined();
  expect(await addStarterSet(other, "animals", PAIR)).not.toEqual({ id });
});

it("offers the languages of the teacher's latest set, and until then a guess", async () => {
  const teacher = await aTeacher();
  expect(await likelyPair(teacher, "fr")).toEqual({ language: "en", translationLanguage: "fr" });
  expect(await likelyPair(teacher, "ar")).toEqual({ language: "en", translationLanguage: "" });
  await createSet(teacher, { ...ANIMALS, language: "de-AT", translationLanguage: "tr" });
  expect(await likelyPair(teacher, "fr")).toEqual({ language: "de", translationLanguage: "" });
});
