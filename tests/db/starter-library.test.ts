import { expect, it } from "vitest";
import { db } from "@/lib/db/client";
import { createSet, getSet, listSets } from "@/lib/sets/sets";
import { listTopics } from "@/lib/sets/starter/library";
import { addStarterSet, likelyPair } from "@/lib/sets/starter/own-copies";
import { starterSet } from "@/lib/sets/starter/starter-set";
import { aTeacher } from "../support/teachers";

const PAIR = { language: "de", translationLanguage: "ru" } as const;
const ANIMALS = starterSet("animals", "de", "ru");

const library = (teacher, search = "") => listTopics(teacher, { ...PAIR, locale: "en", search });
const copyOfAnimals = async (teacher) => (await library(teacher)).find(({ id }) => id === "animals")!.copyId;

it.each([
  ["the teacher's own language", "guinea"],
  ["the words' language, in any letter case", "MEERSCHWEINCHEN"],
  ["the translations' language", "морская свинка"],
])("finds a topic by a word in %s, and shows that word first", async (_, search) => {
  const found = await library(await aTeacher(), search);
  expect(found.length).toBeLessThan(5);
  expect(found[0]).toMatchObject({ id: "animals", title: "Animals", level: "A1" });
  expect(found[0]!.excerpt[0]!.term).toBe("das Meerschweinchen");
});

it("finds a topic by its title, and none for nonsense", async () => {
  const teacher = await aTeacher();
  expect((await library(teacher, "food and")).map(({ id }) => id)).toContain("food");
  expect(await library(teacher, "qqq")).toEqual([]);
});

it("adds a topic with every field, in order", async () => {
  const teacher = await aTeacher();
  const { id } = await addStarterSet(teacher, "animals", PAIR);
  expect(await getSet(teacher, id)).toMatchObject(ANIMALS);
  expect(await copyOfAnimals(teacher)).toBe(id);
});

it("makes one set however often, and however fast, a topic is added", async () => {
  const teacher = await aTeacher();
  const answers = await Promise.all([1, 2, 3].map(() => addStarterSet(teacher, "animals", PAIR)));
  expect(new Set(answers.map(({ id }) => id)).size).toBe(1);
  expect(await listSets(teacher)).toMatchObject([{ wordCount: ANIMALS.entries.length }]);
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
  expect(await listSets(teacher)).toMatchObject([{ title: "5b, week 3", wordCount: entries.length }]);
});

it("takes neither a set of the same title nor a much larger one for the copy", async () => {
  const teacher = await aTeacher();
  await createSet(teacher, { ...ANIMALS, entries: ANIMALS.entries.slice(0, 5) });
  await createSet(teacher, {
    ...ANIMALS,
    entries: [
      ...ANIMALS.entries,
      ...starterSet("food", "de", "ru").entries,
      ...starterSet("home", "de", "ru").entries,
    ],
  });
  expect(await copyOfAnimals(teacher)).toBeUndefined();
});

it("takes an archived copy out of the archive", async () => {
  const teacher = await aTeacher();
  const { id } = await addStarterSet(teacher, "animals", PAIR);
  await db().wordSet.update({ where: { id }, data: { archivedAt: new Date() } });
  expect(await copyOfAnimals(teacher)).toBeUndefined();
  await addStarterSet(teacher, "animals", PAIR);
  expect(await listSets(teacher, { withArchived: true })).toMatchObject([{ id, archivedAt: null }]);
});

it("never answers with another teacher's copy", async () => {
  const [owner, other] = [await aTeacher(), await aTeacher()];
  const { id } = await addStarterSet(owner, "animals", PAIR);
  expect(await copyOfAnimals(other)).toBeUndefined();
  expect(await addStarterSet(other, "animals", PAIR)).not.toEqual({ id });
});

it("offers the languages of the teacher's latest set, and until then a guess", async () => {
  const teacher = await aTeacher();
  expect(await likelyPair(teacher, "fr")).toEqual({ language: "en", translationLanguage: "fr" });
  expect(await likelyPair(teacher, "ar")).toEqual({ language: "en", translationLanguage: "ar" });
  await createSet(teacher, { ...ANIMALS, language: "de-AT", translationLanguage: "ro" });
  expect(await likelyPair(teacher, "fr")).toEqual({ language: "de", translationLanguage: "" });
});
