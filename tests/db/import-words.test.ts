import { describe, expect, it } from "vitest";
import { db } from "@/lib/db/client";
import { BLANK_ENTRY, type EntryDraft } from "@/lib/sets/entry";
import { importWords } from "@/lib/sets/import-words";
import { createSet, getSet, listSets } from "@/lib/sets/sets";
import { aTeacher } from "../support/teachers";
import { aSet, drafts, newSet, pairsIn } from "../support/word-sets";

const many = (count: number) => Array.from({ length: count }, (_, index) => `Wort ${index}=word ${index}`);

async function importing(before: (string | EntryDraft)[], words: (string | EntryDraft)[]) {
  const teacher = await aTeacher();
  const set = await aSet(teacher, before);
  const counts = await importWords(teacher, { into: "set", setId: set.id, entries: drafts(...words) });
  return { counts, pairs: await pairsIn(teacher, set), set: await getSet(teacher, set.id) };
}

describe("a new set", () => {
  it("keeps every field, cleaned, and text that looks like SQL or an array", async () => {
    const fields = {
      translation: `'); DROP TABLE "Word"; --`,
      definition: "Er bellt.",
      reading: "hʊnt",
      partOfSpeech: "noun",
      example: "back\\slash",
      alternatives: ['{"a",b}', "NULL"],
      related: ["Katze"],
      emoji: "🐕",
      level: "hard" as const,
      drawable: false,
      showable: false,
    };
    const set = await aSet(await aTeacher(), [{ term: " der\tHund\ud800 ", ...fields }], {
      language: "de_at",
    });
    expect(set.language).toBe("de-AT");
    expect(set.entries).toEqual([{ ...BLANK_ENTRY, ...fields, term: "der Hund", id: expect.any(String) }]);
  });

  it("stores a repeat once, and another meaning as another word", async () => {
    const teacher = await aTeacher();
    const meanings = ["a seat", "keeps money"].map((definition) => ({
      term: "Bank",
      translation: "",
      definition,
    }));
    const set = await aSet(teacher, ["Tor=gate", "Tor=goal", "Tor=gate", ...meanings]);
    expect(await pairsIn(teacher, set)).toEqual(["Tor=gate", "Tor=goal", "Bank=", "Bank="]);
  });

  it("shares a word with the teacher's other sets", async () => {
    const teacher = await aTeacher();
    await Promise.all([1, 2, 3].map(() => aSet(teacher, ["Hund=dog", "Katze=cat"])));
    expect(await db().word.count({ where: { workspaceId: teacher.workspaceId } })).toBe(2);
    expect((await listSets(teacher)).map(({ wordCount }) => wordCount)).toEqual([2, 2, 2]);
  });

  it.each([
    ["noTitle", newSet([], { title: " " })],
    ["titleTooLong", newSet([], { topic: "x".repeat(101) })],
    ["noLanguage", newSet([], { language: "" })],
    ["unknownLanguage", newSet([], { translationLanguage: "English" })],
    ["noTerm", newSet(["=dog"])],
    ["termTooLong", newSet(["x".repeat(201)])],
    ["fieldTooLong", newSet([`Hund=${"x".repeat(1001)}`])],
    ["tooManyWords", newSet(many(5001))],
  ])("is refused with %s", async (code, set) => {
    await expect(createSet(await aTeacher(), set)).rejects.toMatchObject({ code: `sets:problem.${code}` });
  });
});

describe("an import", () => {
  it("is refused before any set is made if its topics have more rows than a file may", async () => {
    const teacher = await aTeacher();
    const sets = Array(11).fill(newSet(many(5000)));
    await expect(importWords(teacher, { into: "topics", sets })).rejects.toMatchObject({
      code: "problems:tooManyRows",
    });
    expect(await listSets(teacher)).toEqual([]);
  });

  it("adds, updates by a unique term, and leaves the rest in place", async () => {
    const { counts, pairs } = await importing(
      ["Hund=dgo", "Katze=cat", "Maus=mouse"],
      ["Kuh=cow", "Katze=cat", "Hund=dog"],
    );
    expect(counts).toMatchObject({ added: 1, updated: 1, unchanged: 1 });
    expect(pairs).toEqual(["Hund=dog", "Katze=cat", "Maus=mouse", "Kuh=cow"]);
  });

  it("does not guess when a term stands twice on either side", async () => {
    expect((await importing(["Tor=gate", "Tor=goal"], ["Tor=fool"])).pairs).toHaveLength(3);
    expect((await importing(["Tor=gate"], ["Tor=goal", "Tor=fool"])).pairs).toHaveLength(3);
  });

  it("erases nothing with a blank cell", async () => {
    const full = {
      term: "Hund",
      translation: "dog",
      example: "Er bellt.",
      related: ["Katze"],
      drawable: false,
    };
    const { counts, set } = await importing(
      [full],
      [{ term: "Hund", translation: "", example: " ", related: [] }],
    );
    expect(counts.unchanged).toBe(1);
    expect(set).toMatchObject({ version: 0, entries: [full] });
  });

  it("changes only its target set", async () => {
    const teacher = await aTeacher();
    const [target, other] = [await aSet(teacher, ["Hund=dog"]), await aSet(teacher, ["Hund=dog"])];
    await importWords(teacher, { into: "set", setId: target.id, entries: drafts("Hund=hound") });
    expect(await pairsIn(teacher, target)).toEqual(["Hund=hound"]);
    expect(await getSet(teacher, other.id)).toEqual(other);
  });

  it("by topic doubles neither sets nor words when it is repeated", async () => {
    const teacher = await aTeacher();
    const sets = [newSet(["Hund=dog"]), newSet(["Brot=bread", "Ei=egg"], { title: "Essen" })];
    expect(await importWords(teacher, { into: "topics", sets })).toMatchObject({ added: 3 });
    expect(await importWords(teacher, { into: "topics", sets })).toMatchObject({ added: 0, unchanged: 3 });
    expect(await listSets(teacher)).toHaveLength(2);
  });

  it("is all or nothing", async () => {
    const teacher = await aTeacher();
    const sets = [newSet(["Hund=dog"]), newSet(["=bread"], { title: "Essen" })];
    await expect(importWords(teacher, { into: "topics", sets })).rejects.toThrow("noTerm");
    expect(await listSets(teacher)).toEqual([]);
    expect(await db().word.count({ where: { workspaceId: teacher.workspaceId } })).toBe(0);
  });

  it("updates a full set, and counts the set's own words toward the limit", async () => {
    const teacher = await aTeacher();
    const { id: setId } = await aSet(teacher, many(5000));
    const entries = drafts(...many(5000).map((pair) => `${pair}!`));
    expect(await importWords(teacher, { into: "set", setId, entries })).toMatchObject({ updated: 5000 });
    await expect(
      importWords(teacher, { into: "set", setId, entries: drafts("Kuh=cow") }),
    ).rejects.toMatchObject({
      values: { limit: 5000, total: 5001 },
    });
  });

  it("reaches no other teacher's set", async () => {
    const { id: setId } = await aSet(await aTeacher(), ["Hund=dog"]);
    const other = await aTeacher();
    await expect(importWords(other, { into: "set", setId, entries: [] })).rejects.toThrow("notFound");
    await expect(getSet(other, setId)).rejects.toThrow("notFound");
    expect(await listSets(other)).toEqual([]);
  });
});
