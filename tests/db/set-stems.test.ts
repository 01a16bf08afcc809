import { expect, it } from "vitest";
import { db } from "@/lib/db/client";
import { exportAccount } from "@/lib/privacy/export";
import { jsonStream } from "@/lib/privacy/json-stream";
import { copySet, mergeSets } from "@/lib/sets/manage-sets";
import { getStemTexts, saveStemTexts } from "@/lib/sets/set-stems";
import { shareSet, takeCopy } from "@/lib/sets/sharing";
import { aTeacher } from "../support/teachers";
import { aSet } from "../support/word-sets";

const BLANK = { noun: "", verb: "", adjective: "", other: "" };
const OWN = { ...BLANK, noun: "Es ist … : alt, neu" };

it("offers the built-in stems, stores only changed ones, and goes back when they are emptied", async () => {
  const teacher = await aTeacher();
  const { id } = await aSet(teacher, ["Hund=dog"]);
  const builtIn = await getStemTexts(teacher, id);
  expect(builtIn.verb).toContain("Man macht das … : mit den Händen, mit den Füßen");
  await saveStemTexts(teacher, id, builtIn);
  expect((await db().wordSet.findUnique({ where: { id } })).stems).toBeNull();
  await saveStemTexts(teacher, id, OWN);
  expect(await getStemTexts(teacher, id)).toEqual(OWN);
  await saveStemTexts(teacher, id, BLANK);
  expect(await getStemTexts(teacher, id)).toEqual(builtIn);
});

it("keeps them in a copy, a shared copy, a merge and the teacher's download", async () => {
  const [teacher, colleague] = [await aTeacher(), await aTeacher()];
  const [first, second] = [await aSet(teacher, ["Hund=dog"]), await aSet(teacher, ["Maus=mouse"])];
  await saveStemTexts(teacher, first.id, OWN);
  await saveStemTexts(teacher, second.id, { ...OWN, verb: "Man tut es … : oft" });
  expect(await getStemTexts(teacher, (await copySet(teacher, first.id, "Copy")).id)).toEqual(OWN);
  const shared = await takeCopy(colleague, (await shareSet(teacher, first.id)).token);
  expect(await getStemTexts(colleague, shared.id)).toEqual(OWN);
  const merged = await mergeSets(teacher, [first.id, second.id], "Both");
  expect(await getStemTexts(teacher, merged.id)).toEqual({ ...OWN, verb: "Man tut es … : oft" });
  expect(await new Response(jsonStream((await exportAccount(teacher)).data)).text()).toContain(
    "Man tut es …",
  );
});

it("lends stems to the teacher's other sets only in a language with none built in", async () => {
  const [teacher, colleague] = [await aTeacher(), await aTeacher()];
  const latin = { ...BLANK, other: "Est … : res, animal" };
  await saveStemTexts(teacher, (await aSet(teacher, ["canis"], { language: "la" })).id, latin);
  await saveStemTexts(teacher, (await aSet(teacher, ["Hund"])).id, OWN);
  const stemsOfNew = async (who, language: string) =>
    getStemTexts(who, (await aSet(who, ["x"], { language })).id);
  expect(await stemsOfNew(teacher, "la")).toEqual(latin);
  expect(await stemsOfNew(teacher, "cy")).toEqual(BLANK);
  expect(await stemsOfNew(colleague, "la")).toEqual(BLANK);
  expect(await stemsOfNew(teacher, "de")).not.toEqual(OWN);
});

it("does not use stems that were written for the set's earlier language", async () => {
  const teacher = await aTeacher();
  const { id } = await aSet(teacher, ["Hund=dog"]);
  await saveStemTexts(teacher, id, OWN);
  await db().wordSet.update({ where: { id }, data: { language: "es" } });
  expect((await getStemTexts(teacher, id)).noun).toContain("Es … : una persona");
});

it.each([
  ["a\nb\nc\nd\ne", "tooManyStems", "e …"],
  ["Est: 1, 2, 3, 4, 5, 6, 7", "tooManyEndings", "Est …"],
  [`Est: ${"x".repeat(200)}`, "stemTooLong", "Est …"],
])("names the line that is past a limit, and keeps the stems as they were", async (verb, code, stem) => {
  const teacher = await aTeacher();
  const { id } = await aSet(teacher, ["Hund=dog"]);
  await saveStemTexts(teacher, id, OWN);
  await expect(saveStemTexts(teacher, id, { ...BLANK, verb })).rejects.toMatchObject({
    code: `sets:problem.${code}`,
    values: { stem },
  });
  expect(await getStemTexts(teacher, id)).toEqual(OWN);
});
