import { describe, expect, it } from "vitest";
import { db } from "@/lib/db/client";
import { setsOfWords } from "@/lib/reports/hardest-set";
import { setPage } from "@/lib/review/own-words";
import { readWords } from "@/lib/review/read-words";
import { NO_CHANGES, byId } from "@/lib/sets/editor/changes";
import { importWords } from "@/lib/sets/import-words";
import { copySet } from "@/lib/sets/manage-sets";
import { mergeImport, settleImport, withSeen } from "@/lib/sets/reimport/merge-import";
import { saveChanges } from "@/lib/sets/save-changes";
import { getStemTexts, saveStemTexts } from "@/lib/sets/set-stems";
import { getSet } from "@/lib/sets/sets";
import { changeSets } from "@/lib/sets/shelf/change-sets";
import { addStarterSet } from "@/lib/sets/starter/own-copies";
import { homework } from "../support/review";
import { aColleague } from "../support/teachers";
import { aSet, drafts, newSet, pairsIn } from "../support/word-sets";

/** A shared set that its author's class has as homework. */
async function shared(words: string[]) {
  const lesson = await homework({ words });
  const colleague = await aColleague(lesson.teacher);
  await changeSets(lesson.teacher, { ids: [lesson.set.id], step: { kind: "share" } });
  return { ...lesson, colleague };
}

/** Changes rows by their place. `null` deletes one. */
async function edit(teacher, { id }, byPlace: Record<number, object | null>) {
  const { version, entries } = await getSet(teacher, id);
  const all = Object.entries(byPlace).map(([place, change]) => ({ id: entries[place].id, change }));
  await saveChanges(teacher, id, version, {
    ...NO_CHANGES,
    rows: all.flatMap(({ id, change }) => (change ? { id, ...change } : [])),
    removed: all.flatMap(({ id, change }) => (change ? [] : id)),
  });
}

it("brings a colleague's correction to games and homework with its progress, despite a private copy", async () => {
  const { teacher, colleague, set, ana, create } = await shared(["Schmeterling=butterfly", "Hund=dog"]);
  await ana.answer("Schmeterling");
  const copy = await copySet(colleague, set.id, "Mine");
  await edit(colleague, set, { 0: { term: "Schmetterling" } });
  expect((await setPage(ana.student, set.id))!.words).toContainEqual(
    expect.objectContaining({ term: "Schmetterling", standing: "learning" }),
  );
  expect(await ana.cards()).toHaveLength(1);
  expect(await db().gameWord.count({ where: { gameId: await create(), term: "Schmetterling" } })).toBe(1);
  expect(await pairsIn(colleague, copy)).toEqual(["Schmeterling=butterfly", "Hund=dog"]);
  await expect(getSet(teacher, copy.id)).rejects.toThrow("notFound");
});

it("keeps a private set out of colleagues' review, reports, imports and starter topics", async () => {
  const { teacher, colleague, set, classId, ana } = await shared(["Hund=dog"]);
  await db().assignment.deleteMany({ where: { classId } });
  const draft = await aSet(colleague, [
    { term: "Hund", translation: "dog", definition: "secret" },
    "Kuh=cow",
  ]);
  const wordId = await ana.wordId("Hund");
  expect(await readWords({ classId }, [wordId])).toMatchObject([{ definition: "" }]);
  const [hardestId] = await setsOfWords(teacher, [wordId], { title: "Hard" });
  expect((await getSet(teacher, hardestId)).entries).toMatchObject([{ definition: "" }]);
  await expect(setsOfWords(teacher, [await ana.wordId("Kuh")], { title: "Hard" })).rejects.toThrow(
    "notFound",
  );

  const entries = [{ term: "Maus", translation: "mouse", replaces: draft.entries[1].id }];
  await importWords(teacher, { into: "set", setId: set.id, entries });
  expect(await pairsIn(colleague, draft)).toEqual(["Hund=dog", "Kuh=cow"]);

  const pair = { language: "de", translationLanguage: "en" };
  expect(await addStarterSet(teacher, "food", pair)).not.toEqual(
    await addStarterSet(colleague, "food", pair),
  );
});

it("does not import into a colleague's set because of its title", async () => {
  const { teacher, colleague, set } = await shared(["Hund=dog"]);
  await importWords(colleague, { into: "topics", sets: [newSet(["Hund=hound"])] });
  expect(await pairsIn(teacher, set)).toEqual(["Hund=dog"]);
});

describe("an import whose set has changed since the preview", () => {
  async function previewed(...list: string[]) {
    const lesson = await shared(["Hund=dog", "Katze=cat", "Kuh=cow"]);
    const { set, teacher } = lesson;
    const listed = drafts(...list).map((draft, place) => ({
      ...draft,
      replaces: set.entries[place]?.id ?? null,
    }));
    const send = (entries) => importWords(teacher, { into: "set", setId: set.id, entries });
    return { ...lesson, send, words: withSeen(listed, byId(set.entries)) };
  }

  it("keeps both sides' changes to different words and fields, and can be repeated", async () => {
    const { colleague, set, words, send } = await previewed(
      "Hund=hound",
      "Katze=cat",
      "Kuh=cow",
      "Maus=mouse",
    );
    await edit(colleague, set, { 0: { term: "der Hund" }, 1: { translation: "kitty" }, 2: null });
    await send(words);
    await send(words);
    expect(await pairsIn(colleague, set)).toEqual(["der Hund=hound", "Katze=kitty", "Maus=mouse"]);
  });

  it.each([
    ["mine", ["Hund=hound", "Kuh=cattle", "Katze=kitty"]],
    ["theirs", ["Hund=pup", "Kuh=cattle"]],
  ])("saves nothing until the teacher has chosen (%s)", async (side, expected) => {
    const { colleague, set, words, send } = await previewed("Hund=hound", "Katze=kitty", "Kuh=cattle");
    await edit(colleague, set, { 0: { translation: "pup" }, 1: null });
    await expect(send(words)).rejects.toThrow("changedSincePreview");
    expect(await pairsIn(colleague, set)).toEqual(["Hund=pup", "Kuh=cow"]);
    const { clashes } = mergeImport(words, (await getSet(colleague, set.id)).entries);
    expect(clashes).toMatchObject([
      { kind: "cell", mine: "hound", theirs: "pup" },
      { kind: "removedThere", term: "Katze" },
    ]);
    await send(
      settleImport(
        words,
        clashes.map((clash) => ({ ...clash, side })),
      ),
    );
    expect(await pairsIn(colleague, set)).toEqual(expected);
  });
});

it("lets only one of two simultaneous saves through, so that the other merges first", async () => {
  const { teacher, colleague, set } = await shared(["Hund=dog"]);
  const saves = [teacher, colleague].map((who) =>
    saveChanges(who, set.id, set.version, { ...NO_CHANGES, details: { title: who.name } }),
  );
  expect((await Promise.allSettled(saves)).map(({ status }) => status).sort()).toEqual([
    "fulfilled",
    "rejected",
  ]);
});

it("merges two teachers' stems, and refuses a box that both changed", async () => {
  const { teacher, colleague, set } = await shared(["Hund=dog"]);
  const seen = await getStemTexts(teacher, set.id);
  await saveStemTexts(colleague, set.id, { ...seen, noun: "Es hat …", seen });
  await saveStemTexts(teacher, set.id, { ...seen, verb: "Man kann …", seen });
  await expect(saveStemTexts(teacher, set.id, { ...seen, noun: "Es ist …", seen })).rejects.toThrow(
    "stemsChanged",
  );
  expect(await getStemTexts(teacher, set.id)).toEqual({ ...seen, noun: "Es hat …", verb: "Man kann …" });
});
