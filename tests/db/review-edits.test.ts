import { expect, it } from "vitest";
import { db } from "@/lib/db/client";
import { setOwnTranslation, setPage } from "@/lib/review/own-words";
import { saveAnswers } from "@/lib/review/save-answers";
import { deleteSet } from "@/lib/sets/manage-sets";
import { saveChanges } from "@/lib/sets/save-changes";
import { getSet } from "@/lib/sets/sets";
import { NO_CHANGES } from "@/lib/sets/editor/changes";
import { homework } from "../support/review";
import { aSet } from "../support/word-sets";

/** Ana has a card and her own translation for the set's one word, which is misspelt. */
async function begun(word = "Schmeterling=butterfly") {
  const lesson = await homework({ words: [word] });
  const { ana, teacher, set } = lesson;
  await ana.answer(set.entries[0].term);
  await setOwnTranslation(ana.student, await ana.wordId(set.entries[0].term), "kelebek");
  const edit = async ({ id }, change) => {
    const { version, entries } = await getSet(teacher, id);
    await saveChanges(teacher, id, version, { ...NO_CHANGES, rows: [{ id: entries[0].id, ...change }] });
  };
  const seen = async () =>
    (await setPage(ana.student, set.id))!.words.map((it) => [it.term, it.standing, it.own]);
  const carded = async () => (await ana.cards()).map(({ word }) => word.term).sort();
  return { ...lesson, edit, seen, carded };
}

it.each(["Schmeterling=butterfly", "Schmeterling"])("keeps a card when %s is mended", async (word) => {
  const { set, edit, seen } = await begun(word);
  await edit(set, { term: "Schmetterling" });
  expect(await seen()).toEqual([["Schmetterling", "learning", "kelebek"]]);
});

it("moves a card to the mended word once no set holds the old spelling", async () => {
  const { teacher, set, edit, seen, carded } = await begun();
  const copy = await aSet(teacher, ["Schmeterling=butterfly"]);
  await edit(copy, { term: "Schmetterling" });
  expect(await carded()).toEqual(["Schmeterling"]);
  await edit(set, { term: "Schmetterling" });
  expect(await seen()).toEqual([["Schmetterling", "learning", "kelebek"]]);
  expect(await db().word.count({ where: { workspaceId: teacher.workspaceId } })).toBe(1);
});

it("keeps both cards of a student who has both spellings, and asks only the mended one", async () => {
  const { ana, teacher, set, edit, carded } = await begun();
  const copy = await aSet(teacher, ["Schmeterling=butterfly"]);
  await edit(set, { term: "Schmetterling" });
  await ana.answer("Schmetterling");
  await edit(copy, { term: "Schmetterling" });
  expect(await carded()).toEqual(["Schmeterling", "Schmetterling"]);
  expect(await ana.round()).toEqual(["Schmetterling practice"]);
});

it("does not pass a card on to another word that is pasted over its row", async () => {
  const { set, edit, seen, carded } = await begun();
  await edit(set, { term: "Katze", translation: "cat" });
  expect(await seen()).toEqual([["Katze", "new", ""]]);
  expect(await carded()).toEqual(["Schmeterling"]);
});

it("keeps a card through the deletion of its set, and finds it again in a new one", async () => {
  const { ana, teacher, set, carded } = await begun();
  await deleteSet(teacher, set.id);
  expect([await carded(), await ana.round()]).toEqual([["Schmeterling"], []]);
  await aSet(teacher, ["Schmeterling=butterfly"]);
  expect(await ana.round()).toEqual(["Schmeterling practice"]);
});

it("loses neither side when a set is deleted while its word is being answered", async () => {
  const { ana, teacher, set } = await homework();
  const terms = set.entries.slice(0, 4).map(({ term }) => term);
  const drafts = await Promise.all(terms.map((term) => ana.draft(term)));
  await Promise.all([
    ...drafts.map((draft) => saveAnswers(ana.student, [draft])),
    deleteSet(teacher, set.id),
  ]);
  expect(await db().word.count({ where: { workspaceId: teacher.workspaceId } })).toBe(
    (await ana.cards()).length,
  );
});
