import { describe, expect, it } from "vitest";
import type { Teacher } from "@/lib/access/teacher";
import { db } from "@/lib/db/client";
import { importWords } from "@/lib/sets/import-words";
import { compareImport, requestOf, type ListImport, type OfferAnswers } from "@/lib/sets/reimport/compare";
import { groupsByTopic, languagesOfLikeSet } from "@/lib/sets/reimport/find-sets";
import { similarSets } from "@/lib/sets/reimport/similar-sets";
import { getSet, listSets } from "@/lib/sets/sets";
import { aTeacher } from "../support/teachers";
import { aSet, drafts, newSet, pairsIn } from "../support/word-sets";

const SPANISH = { language: "es", translationLanguage: "en" };
const FOOD = ["el pan=bread", "el queso=cheese", "la leche=milk"];

/** Does what the page does with a list of topics. */
async function preview(
  teacher: Teacher,
  topics: Record<string, string[]>,
  into: "new" | "topics" = "topics",
) {
  const words = Object.entries(topics).flatMap(([topic, pairs]) =>
    drafts(...pairs).map((word) => ({ ...word, topic })),
  );
  const list: ListImport = { into, groups: groupsByTopic(words, "Words"), languages: SPANISH };
  const known = await similarSets(teacher, {
    terms: words.map(({ term }) => term),
    titles: Object.keys(topics),
  });
  const save = (answers?: OfferAnswers) =>
    importWords(teacher, requestOf(list, compareImport(list, known, answers)));
  return { ...compareImport(list, known), list, known, save };
}

describe("a changed list", () => {
  it("doubles no set and no word for a change of letter case", async () => {
    const teacher = await aTeacher();
    const set = await aSet(teacher, ["der Hund=dog", "die Katze=cat", "essen=to eat"], { title: "Food" });
    const words = ["Der Hund=Dog", "Die Katze=the cat", "Essen=food"];
    await importWords(teacher, { into: "topics", sets: [newSet(words, { title: "food" })] });
    expect((await listSets(teacher)).map(({ title }) => title)).toEqual(["Food"]);
    expect(await pairsIn(teacher, set)).toEqual([
      "Der Hund=Dog",
      "Die Katze=the cat",
      "essen=to eat",
      "Essen=food",
    ]);
  });

  it("is shown as what it adds, changes and leaves, and does just that", async () => {
    const teacher = await aTeacher();
    const set = await aSet(teacher, FOOD, { title: "Food", ...SPANISH });
    const { sets, save } = await preview(teacher, {
      food: ["el pan=bread", "el queso=a cheese", "la sal=salt"],
    });
    expect(sets).toMatchObject([
      {
        set: { id: set.id },
        added: [{ term: "la sal" }],
        changed: [{ before: { translation: "cheese" }, after: { translation: "a cheese" } }],
        unchanged: 1,
        left: [{ term: "la leche" }],
      },
    ]);
    expect(await save()).toMatchObject({ added: 1, updated: 1, unchanged: 1 });
  });

  it("mends a misspelt word in place, so that it keeps its history, unless the teacher refuses", async () => {
    for (const isRefused of [false, true]) {
      const teacher = await aTeacher();
      const set = await aSet(teacher, ["la ventanna=window"], { title: "Home", ...SPANISH });
      const word = await db().word.findFirstOrThrow({ where: { workspaceId: teacher.workspaceId } });
      const { wordOffers, save } = await preview(teacher, { Home: ["la ventana=window"] });
      await save(isRefused ? { [wordOffers[0]!.key]: false } : {});
      expect(await pairsIn(teacher, set)).toEqual([
        ...(isRefused ? ["la ventanna=window"] : []),
        "la ventana=window",
      ]);
      const { term } = await db().word.findUniqueOrThrow({ where: { id: word.id } });
      expect(term).toBe(isRefused ? "la ventanna" : "la ventana");
    }
  });

  it.each([
    ["ventanna=window", "ventana=window", [true]],
    ["el cafe=coffee", "el café=coffee", [true]],
    ["el profesor=teacher", "la profesora=teacher", [false]],
    ["el coche=car", "el auto=car", [false]],
    ["papa=potato", "papá=dad", [false]],
    ["ventanna", "ventana", [false]],
    ["la casa=house", "la cosa=thing", []],
  ])("offers to make %s into %s, ticked: %j", async (before, after, ticks) => {
    const teacher = await aTeacher();
    await aSet(teacher, [before], { title: "Home", ...SPANISH });
    const { wordOffers } = await preview(teacher, { Home: [after] });
    expect(wordOffers.map(({ isTaken }) => isTaken)).toEqual(ticks);
  });

  it("moves a word to its new topic with all that the set said about it", async () => {
    const teacher = await aTeacher();
    const milk = { term: "la leche", translation: "milk", example: "Es blanca." };
    const food = await aSet(teacher, [milk, "el pan=bread"], { title: "Food", ...SPANISH });
    const { sets, save } = await preview(teacher, {
      Food: ["el pan=bread"],
      Drinks: ["la leche=milk", "el té=tea"],
    });
    expect(sets).toMatchObject([{ left: [] }, { changed: [{ movedFrom: "Food" }] }]);
    const result = await save();
    expect(result).toMatchObject({ added: 1, updated: 1, unchanged: 1 });
    expect(await save()).toMatchObject({ added: 0, updated: 0, unchanged: 3 });
    expect((await getSet(teacher, result.sets[1]!.id)).entries).toMatchObject([milk, { term: "el té" }]);
    expect(await getSet(teacher, food.id)).toMatchObject({ version: 1, entries: [{ term: "el pan" }] });
    expect(await db().entry.findMany({ where: { setId: food.id } })).toMatchObject([{ position: 0 }]);
  });

  it("offers the set of a renamed topic, and updates a set that has the file's name", async () => {
    const teacher = await aTeacher();
    await aSet(teacher, FOOD, { title: "Food", ...SPANISH });
    const { setOffers, save } = await preview(teacher, { Meals: FOOD });
    expect(setOffers).toMatchObject([{ set: { title: "Food" }, shared: 3, isTaken: false }]);
    expect(await save({ [setOffers[0]!.key]: true })).toMatchObject({ unchanged: 3 });
    expect(await (await preview(teacher, { Food: FOOD }, "new")).save()).toMatchObject({ unchanged: 3 });
    expect(await listSets(teacher)).toHaveLength(1);
  });

  it("keeps its languages although the last set was in another", async () => {
    const teacher = await aTeacher();
    await aSet(teacher, FOOD, { title: "Food", ...SPANISH });
    await aSet(teacher, ["das Brot=bread"], { title: "Food" });
    const { list, known } = await preview(teacher, { Food: FOOD });
    expect(languagesOfLikeSet(list.groups, known)).toEqual(SPANISH);
  });

  it("neither sees, updates nor takes from another teacher's set", async () => {
    const [owner, other] = [await aTeacher(), await aTeacher()];
    const set = await aSet(owner, ["Hund=dog"]);
    for (const setId of [undefined, set.id]) {
      expect(await similarSets(other, { terms: ["Hund"], titles: ["Tiere"], setId })).toEqual([]);
    }
    const entries = [{ term: "Hund", translation: "dog", replaces: set.entries[0]!.id }];
    await importWords(other, { into: "topics", sets: [{ ...newSet([]), entries }] });
    await expect(
      importWords(other, { into: "topics", sets: [{ ...newSet(["a=b"]), setId: set.id }] }),
    ).rejects.toThrow("notFound");
    expect(await getSet(owner, set.id)).toEqual(set);
  });
});
