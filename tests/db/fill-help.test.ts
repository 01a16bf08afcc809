import { describe, expect, it } from "vitest";
import { db } from "@/lib/db/client";
import { offersFor } from "@/lib/lexicon/offers";
import { gameReport } from "@/lib/reports/game-report";
import { setPage } from "@/lib/review/own-words";
import { NO_CHANGES } from "@/lib/sets/editor/changes";
import { filledImport, importedWords } from "@/lib/sets/help/filled-import";
import { filledSet, saveFilling } from "@/lib/sets/help/filled-set";
import { gapsOf } from "@/lib/sets/help/gaps";
import { lookupOf } from "@/lib/sets/help/lookups";
import { planHelp, takenChanges } from "@/lib/sets/help/plan";
import { importWords } from "@/lib/sets/import-words";
import { compareImport, requestOf } from "@/lib/sets/reimport/compare";
import { saveChanges } from "@/lib/sets/save-changes";
import { detailsOf } from "@/lib/sets/set-details";
import { getSet } from "@/lib/sets/sets";
import { host } from "../support/games";
import { homework } from "../support/review";
import { aTeacher } from "../support/teachers";
import { aSet, drafts, pairsIn } from "../support/word-sets";

const GERMAN = { language: "de", translationLanguage: "en" };

function changesFor(words) {
  const offers = offersFor(words.map(lookupOf), GERMAN, "en");
  return takenChanges(planHelp(words, offers, { choices: {}, takesTranslations: true, labelOf: String }));
}

/** Opens the dialog of a page that has no editor. */
async function opened(teacher, { id }) {
  const load = async () => {
    const set = await getSet(teacher, id);
    return { version: set.version, editedSet: { details: detailsOf(set), entries: set.entries } };
  };
  const stored = { load, save: (version, changes) => saveChanges(teacher, id, version, changes) };
  const { editedSet: before } = await load();
  const help = { changes: changesFor(before.entries), translationLanguage: "en" };
  const after = filledSet(before, before.entries, help);
  return { fill: () => saveFilling(stored, before, after), undo: () => saveFilling(stored, after, before) };
}

const fill = async (teacher, set) => (await opened(teacher, set)).fill();

it("warns of a bare set until it is filled in, and again once that is undone", async () => {
  const teacher = await aTeacher();
  const set = await aSet(teacher, ["der Hund", "die Katze", "der Flurp"], { translationLanguage: "" });
  expect(await gapsOf(teacher, set.id, "en")).toEqual({ withoutHelp: 3, withoutMeaning: 3 });
  const dialog = await opened(teacher, set);
  await dialog.fill();
  expect(await pairsIn(teacher, set)).toEqual(["der Hund=dog", "die Katze=cat", "der Flurp="]);
  expect(await gapsOf(teacher, set.id, "en")).toEqual({ withoutHelp: 0, withoutMeaning: 0 });
  await dialog.undo();
  expect(await getSet(teacher, set.id)).toMatchObject({ translationLanguage: "", entries: set.entries });
});

it("keeps what another tab has written, replaced or removed while the dialog was open", async () => {
  const teacher = await aTeacher();
  const set = await aSet(teacher, ["der Hund", "die Katze", "das Pferd"]);
  const [dog, cat, horse] = set.entries;
  const dialog = await opened(teacher, set);
  const rows = [
    { id: dog.id, clues: ["Bello ist einer."] },
    { id: cat.id, term: "der Flurp" },
  ];
  await saveChanges(teacher, set.id, set.version, { ...NO_CHANGES, rows, removed: [horse.id] });
  await dialog.fill();
  expect((await getSet(teacher, set.id)).entries).toMatchObject([
    { translation: "dog", clues: ["Bello ist einer."] },
    { term: "der Flurp", translation: "", emoji: "", clues: [] },
  ]);
});

it("fills in an import without overwriting its set, and keeps the help when the bare list comes again", async () => {
  const teacher = await aTeacher();
  const { id } = await aSet(teacher, [{ term: "der Hund", translation: "hound", emoji: "🦴" }]);
  const groups = [{ title: "Tiere", topic: "", words: drafts("der Hund", "die Katze", "das Pferd") }];
  const send = async (into, isFilled) => {
    const set = await getSet(teacher, id);
    const list = { into: into ?? set, groups, languages: GERMAN };
    const comparison = compareImport(list, [set]);
    const changes = isFilled ? changesFor(importedWords(comparison)) : new Map();
    return importWords(teacher, requestOf(list, filledImport(comparison, changes)));
  };
  await send(undefined, true);
  const { entries } = await getSet(teacher, id);
  expect(entries).toMatchObject([
    { translation: "hound", emoji: "🦴" },
    { translation: "cat" },
    { translation: "horse" },
  ]);
  expect(entries[1].clues.length).toBeGreaterThan(1);
  expect(await send("new", false)).toMatchObject({ sets: [{ id }], added: 0, unchanged: 3 });
  expect((await getSet(teacher, id)).entries).toEqual(entries);
});

describe("a word that gets its translation", () => {
  /** Ana has a card for the bare word, and her class has guessed it in a game. */
  async function played() {
    const lesson = await homework({ words: ["der Hund"] });
    const { teacher, ana, set } = lesson;
    await ana.answer("der Hund");
    const gameId = await lesson.create();
    const game = await host(teacher, gameId);
    game.start().wait(2).guess().do("finish");
    await game.send();
    const past = async () => {
      const { wordId } = await db().entry.findFirstOrThrow({ where: { setId: set.id } });
      return {
        standing: (await setPage(ana.student, set.id))!.words[0].standing,
        attempts: await db().attempt.count({ where: { wordId } }),
        reported: (await gameReport(teacher, gameId)).words.map(({ tries }) => tries.length),
      };
    };
    const whole = { standing: "learning", attempts: 1, reported: [1] };
    expect(await past()).toEqual(whole);
    return { teacher, set, past, whole };
  }

  it.each([[[]], [["der Hund=dog"]]])(
    "keeps its card and results when another set holds %j",
    async (words) => {
      const { teacher, set, past, whole } = await played();
      await aSet(teacher, words);
      await fill(teacher, set);
      expect(await pairsIn(teacher, set)).toEqual(["der Hund=dog"]);
      expect(await past()).toEqual(whole);
    },
  );

  it("keeps its card at once if another set holds the bare word, and its results once both are filled in", async () => {
    const { teacher, set, past, whole } = await played();
    const copy = await aSet(teacher, ["der Hund"]);
    await fill(teacher, set);
    expect(await past()).toMatchObject({ standing: "learning" });
    expect(await pairsIn(teacher, copy)).toEqual(["der Hund="]);
    await fill(teacher, copy);
    expect(await past()).toEqual(whole);
  });
});
