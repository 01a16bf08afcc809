import { expect, it } from "vitest";
import { createClass, getClass } from "@/lib/classes/classes";
import { db } from "@/lib/db/client";
import { createGame } from "@/lib/games/setup/create-game";
import { addPicture } from "@/lib/media/pictures";
import { wordReport } from "@/lib/reports/word-report";
import { assignSet } from "@/lib/review/assignments";
import { NO_CHANGES } from "@/lib/sets/editor/changes";
import { deleteSet } from "@/lib/sets/manage-sets";
import { saveChanges } from "@/lib/sets/save-changes";
import { getSet } from "@/lib/sets/sets";
import { aLesson, host } from "../support/games";
import { PNG } from "../support/picture";
import { pupil } from "../support/review";
import { aColleague } from "../support/teachers";
import { aSet, pairsIn } from "../support/word-sets";

const [TYPO, RIGHT] = ["Schmeterling", "Schmetterling"];
const WORDS = [`${TYPO}=butterfly`];

/** A department with a shared set, whose one word is misspelt. */
async function aDepartment() {
  const { teacher: author, set, settings } = await aLesson({ words: WORDS });
  await aColleague(author);
  await db().wordSet.update({ where: { id: set.id }, data: { isShared: true } });

  /** A new class that has played the set, and has a student with a card for its word. */
  async function aClassUsing(teacher, { id: setId }, { isHomework = true } = {}) {
    const { id: classId } = await createClass(teacher, { name: "8a", students: [..."ABCD"] });
    const ids = (await getClass(teacher, classId)).students.map(({ id }) => id);
    const sides = [ids.slice(0, 2), ids.slice(2)];
    const { id } = await createGame(teacher, { ...settings(), classId, sides, setIds: [setId] });
    await (await host(teacher, id)).playTurn(1).send();
    await db().table.updateMany({ where: { gameId: id }, data: { finishedAt: new Date() } });
    if (isHomework) await assignSet(teacher, classId, setId, null);
    const student = pupil({ teacher, classId, idOf: () => ids[0] });
    await student.answer(TYPO);
    return async () => ({
      report: (await wordReport(teacher, { class: classId })).words.map(({ term }) => term),
      cards: (await student.cards()).map(({ word }) => word.term).sort(),
    });
  }
  return { author, set, aClassUsing };
}

async function edit(teacher, { id }, change) {
  const { version, entries } = await getSet(teacher, id);
  await saveChanges(teacher, id, version, { ...NO_CHANGES, rows: [{ id: entries[0].id, ...change }] });
}

const all = (term: string) => ({ report: [term], cards: [term] });

it("a correction in a shared set reaches every class that used it, and leaves a colleague's own copy alone", async () => {
  const { author, set, aClassUsing } = await aDepartment();
  const [colleague, copier] = [await aColleague(author), await aColleague(author)];
  const copy = await aSet(copier, WORDS);
  const users = [await aClassUsing(author, set), await aClassUsing(colleague, set)];
  const [ofCopy, ofCopierWithShared] = [await aClassUsing(copier, copy), await aClassUsing(copier, set)];

  await edit(colleague, set, { term: RIGHT });
  for (const seen of users) expect(await seen()).toEqual(all(RIGHT));
  expect(await pairsIn(copier, copy)).toEqual(WORDS);
  expect(await ofCopy()).toEqual(all(TYPO));
  // This class may yet be given the copy, so its student keeps that card too.
  expect(await ofCopierWithShared()).toEqual({ report: [RIGHT], cards: [TYPO, RIGHT] });

  await edit(copier, copy, { term: RIGHT });
  expect(await ofCopy()).toEqual(all(RIGHT));
});

it.each([
  ["corrects", { translation: "moth" }, "moth"],
  ["replaces", { term: "Katze", translation: "cat" }, "butterfly"],
])("a teacher who %s a word in a private set changes no colleague's report", async (_, change, own) => {
  const { author, set, aClassUsing } = await aDepartment();
  const colleague = await aColleague(author);
  const copy = await aSet(colleague, WORDS);
  await aClassUsing(author, set);
  await aClassUsing(colleague, copy);
  await db().card.deleteMany({ where: { word: { workspaceId: author.workspaceId } } });
  await deleteSet(author, set.id);
  await edit(colleague, copy, change);
  expect((await wordReport(author, {})).words).toMatchObject([{ term: TYPO, translation: "butterfly" }]);
  expect((await wordReport(colleague, {})).words).toMatchObject([{ term: TYPO, translation: own }]);
});

it("an unused picture stays while a colleague is editing a private set, whose undo may need it", async () => {
  const { author } = await aDepartment();
  const colleague = await aColleague(author);
  const where = { workspaceId: author.workspaceId };
  const { id } = await addPicture(colleague, PNG);
  await db().picture.updateMany({ where, data: { createdAt: new Date(0) } });
  await db().wordSet.updateMany({ where, data: { updatedAt: new Date(0) } });
  await aSet(colleague, ["Hund"]);
  await addPicture(author, PNG);
  expect(await db().picture.count({ where: { id } })).toBe(1);
  await db().wordSet.updateMany({ where, data: { updatedAt: new Date(0) } });
  await addPicture(author, PNG);
  expect(await db().picture.count({ where: { id } })).toBe(0);
});
