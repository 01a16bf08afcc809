import { describe, expect, it } from "vitest";
import type { Teacher } from "@/lib/access/teacher";
import { db } from "@/lib/db/client";
import { copySet, deleteSet, mergeSets, setArchived } from "@/lib/sets/manage-sets";
import { addPicture, getPicture } from "@/lib/media/pictures";
import { saveChanges } from "@/lib/sets/save-changes";
import { detailsOf } from "@/lib/sets/set-details";
import { getNewerSet, getSet, lastLanguages, listSets, type WordSet } from "@/lib/sets/sets";
import { shareSet, sharedSet, stopSharing, takeCopy } from "@/lib/sets/sharing";
import { newEntry } from "@/lib/sets/editor/cells";
import { NO_CHANGES, diff, type EditedSet } from "@/lib/sets/editor/changes";
import { withRow } from "../support/edited-sets";
import { aTeacher } from "../support/teachers";
import { aSet, pairsIn } from "../support/word-sets";
import { PNG } from "@/tests/support/picture";

async function edit(teacher: Teacher, set: WordSet, change: (editedSet: EditedSet) => Partial<EditedSet>) {
  const editedSet = { details: detailsOf(set), entries: set.entries };
  await saveChanges(teacher, set.id, set.version, diff(editedSet, { ...editedSet, ...change(editedSet) }));
  return getSet(teacher, set.id);
}

async function wordIds({ id }: { id: string }) {
  const entries = await db().entry.findMany({ where: { setId: id }, orderBy: { position: "asc" } });
  expect(entries.map(({ position }) => position)).toEqual(entries.map((_, index) => index));
  return entries.map(({ wordId }) => wordId);
}

async function aSetWithPicture(teacher: Teacher) {
  const { id: pictureId } = await addPicture(teacher, PNG);
  const set = await aSet(teacher, ["Hund=dog", "Katze=cat"]);
  return { pictureId, set: await edit(teacher, set, (editedSet) => withRow(editedSet, 0, { pictureId })) };
}

describe("editing", () => {
  it("renames a word that only this set uses", async () => {
    const teacher = await aTeacher();
    const set = await aSet(teacher, ["Hnud=dog"]);
    const before = await wordIds(set);
    await edit(teacher, set, (editedSet) => withRow(editedSet, 0, { term: "Hund" }));
    expect(await pairsIn(teacher, set)).toEqual(["Hund=dog"]);
    expect(await wordIds(set)).toEqual(before);
  });

  it("relinks when another set uses the word, and joins it again when changed back", async () => {
    const teacher = await aTeacher();
    const [set, other] = [await aSet(teacher, ["Hund=dog"]), await aSet(teacher, ["Hund=dog"])];
    const edited = await edit(teacher, set, (editedSet) => withRow(editedSet, 0, { term: "Köter" }));
    expect(await pairsIn(teacher, other)).toEqual(["Hund=dog"]);
    await edit(teacher, edited, (editedSet) => withRow(editedSet, 0, { term: "Hund" }));
    expect(await wordIds(set)).toEqual(await wordIds(other));
    expect(await db().word.count({ where: { workspaceId: teacher.workspaceId } })).toBe(1);
  });

  it("leaves each word its history when the text moves down a row", async () => {
    const teacher = await aTeacher();
    const set = await aSet(teacher, ["a", "b"]);
    const [a] = await wordIds(set);
    await edit(teacher, set, (editedSet) =>
      withRow(withRow(editedSet, 0, { term: "new" }), 1, { term: "a" }),
    );
    expect(await pairsIn(teacher, set)).toEqual(["new=", "a="]);
    expect((await wordIds(set))[1]).toBe(a);
  });

  it("adds, removes and reorders rows", async () => {
    const teacher = await aTeacher();
    const set = await aSet(teacher, ["a", "b", "c"]);
    await edit(teacher, set, ({ entries }) => ({
      entries: [entries[2]!, { ...newEntry(), term: "d" }, entries[0]!],
    }));
    expect(await pairsIn(teacher, set)).toEqual(["c=", "d=", "a="]);
    expect(await wordIds(set)).toHaveLength(
      await db().word.count({ where: { workspaceId: teacher.workspaceId } }),
    );
  });

  it("takes the words along when the language changes", async () => {
    const teacher = await aTeacher();
    const set = await aSet(teacher, ["hond=dog"]);
    await edit(teacher, set, ({ details }) => ({ details: { ...details, language: "nl" } }));
    expect(await db().word.findMany({ where: { workspaceId: teacher.workspaceId } })).toMatchObject([
      { language: "nl" },
    ]);
    expect(await lastLanguages(teacher)).toEqual({ language: "nl", translationLanguage: "en" });
  });

  it("lets only one of two tabs save over the same version", async () => {
    const teacher = await aTeacher();
    const set = await aSet(teacher, ["Hund=dog"]);
    const saves = ["a", "b"].map((term) =>
      edit(teacher, set, (editedSet) => withRow(editedSet, 0, { term })),
    );
    const failures = (await Promise.allSettled(saves)).filter(({ status }) => status === "rejected");
    expect(failures).toMatchObject([{ reason: { status: 409 } }]);
    expect(await getNewerSet(teacher, set.id, 0)).toMatchObject({ version: 1 });
    expect(await getNewerSet(teacher, set.id, 1)).toBeUndefined();
  });
});

describe("the list", () => {
  it("copies, merges, archives and restores", async () => {
    const teacher = await aTeacher();
    const { set, pictureId } = await aSetWithPicture(teacher);
    const copy = await copySet(teacher, set.id, "Kopie");
    expect(await wordIds(copy)).toEqual(await wordIds(set));
    const other = await aSet(teacher, ["Kuh=cow", "Hund=dog"]);
    const merged = await mergeSets(teacher, [copy.id, other.id], "Alle");
    expect((await getSet(teacher, merged.id)).entries).toMatchObject([
      { pictureId },
      { term: "Katze" },
      { term: "Kuh" },
    ]);
    await setArchived(teacher, set.id, true);
    expect(await listSets(teacher)).toHaveLength(3);
    await setArchived(teacher, set.id, false);
    expect(await getSet(teacher, set.id)).toEqual(set);
  });

  it("does not merge different languages", async () => {
    const teacher = await aTeacher();
    const ids = [(await aSet(teacher, [])).id, (await aSet(teacher, [], { language: "fr" })).id];
    await expect(mergeSets(teacher, ids, "Alle")).rejects.toThrow("mixedLanguages");
  });

  it("deletes a set but not the word and the picture that a game holds", async () => {
    const teacher = await aTeacher();
    const { set, pictureId } = await aSetWithPicture(teacher);
    const { id, partOfSpeech, alternatives, ...fields } = set.entries[0]!;
    const wordId = (await wordIds(set))[0]!;
    const word = {
      ...fields,
      wordId,
      slip: 0,
      listName: "",
      listNumber: 1,
      topic: "",
      language: "de",
      translationLanguage: "en",
    };
    await db().game.create({
      data: {
        workspaceId: teacher.workspaceId,
        teacherId: teacher.id,
        title: "",
        format: "hotSeat",
        settings: {},
        screenLocale: "en",
        words: { createMany: { data: [word] } },
      },
    });
    await deleteSet(teacher, set.id);
    expect(await listSets(teacher)).toEqual([]);
    expect(await db().word.findMany({ where: { workspaceId: teacher.workspaceId } })).toMatchObject([
      { id: wordId },
    ]);
    expect((await getPicture(teacher, pictureId)).mediaType).toBe("image/png");
  });
});

describe("pictures", () => {
  it("are raster files within the limit", async () => {
    const teacher = await aTeacher();
    await expect(addPicture(teacher, Buffer.from("<svg></svg>"))).rejects.toThrow("notAPicture");
    await expect(addPicture(teacher, Buffer.concat([PNG, Buffer.alloc(200_000)]))).rejects.toThrow(
      "TooLarge",
    );
  });

  it("go once nothing has used them for a day without edits", async () => {
    const teacher = await aTeacher();
    const { set, pictureId } = await aSetWithPicture(teacher);
    const stray = await addPicture(teacher, PNG);
    await db().picture.updateMany({
      where: { workspaceId: teacher.workspaceId },
      data: { createdAt: new Date(0) },
    });
    await addPicture(teacher, PNG);
    await expect(getPicture(teacher, stray.id)).resolves.toBeDefined();
    await db().wordSet.update({ where: { id: set.id }, data: { updatedAt: new Date(0) } });
    await addPicture(teacher, PNG);
    await expect(getPicture(teacher, stray.id)).rejects.toThrow("notFound");
    await expect(getPicture(teacher, pictureId)).resolves.toBeDefined();
  });
});

it("gives a colleague a copy that outlives the link and the original", async () => {
  const [owner, colleague] = [await aTeacher(), await aTeacher()];
  const { set, pictureId } = await aSetWithPicture(owner);
  const { token } = await shareSet(owner, set.id);
  expect(await shareSet(owner, set.id)).toEqual({ token });
  const { id } = await takeCopy(colleague, token);
  await stopSharing(owner, set.id);
  expect(await sharedSet(token)).toBeUndefined();
  await expect(takeCopy(colleague, token)).rejects.toThrow("linkGone");
  await deleteSet(owner, set.id);
  await expect(getPicture(owner, pictureId)).rejects.toThrow("notFound");

  const copy = await getSet(colleague, id);
  expect(copy).toMatchObject({ shareToken: null, entries: [{ term: "Hund" }, { term: "Katze" }] });
  expect(Buffer.from((await getPicture(colleague, copy.entries[0]!.pictureId!)).bytes)).toEqual(PNG);
});

it("lets no teacher reach another's set, entry or picture", async () => {
  const [owner, other] = [await aTeacher(), await aTeacher()];
  const { set, pictureId } = await aSetWithPicture(owner);
  const own = await aSet(other, ["Kuh=cow"]);
  const entryId = set.entries[0]!.id;
  for (const attempt of [
    () => getNewerSet(other, set.id, 0),
    () => saveChanges(other, set.id, set.version, NO_CHANGES),
    () => saveChanges(other, own.id, 0, { ...NO_CHANGES, rows: [{ id: entryId, term: "mine" }] }),
    () => edit(other, own, (editedSet) => withRow(editedSet, 0, { pictureId })),
    () => getSet(other, "\0"),
    () => copySet(other, set.id, "x"),
    () => mergeSets(other, [own.id, set.id], "x"),
    () => setArchived(other, set.id, true),
    () => deleteSet(other, set.id),
    () => shareSet(other, set.id),
    () => stopSharing(other, set.id),
    () => getPicture(other, pictureId),
  ]) {
    await expect(attempt()).rejects.toMatchObject({ status: 404 });
  }
  await saveChanges(other, own.id, 0, {
    ...NO_CHANGES,
    removed: [entryId],
    placed: [{ id: entryId, after: null }],
  });
  expect(await getSet(owner, set.id)).toEqual(set);
});
