import { expect, it } from "vitest";
import { changeStudent } from "@/lib/classes/students";
import { assignSet } from "@/lib/review/assignments";
import { meaningsOf } from "@/lib/review/meaning";
import { setOwnTranslation, setPage } from "@/lib/review/own-words";
import { personalLists } from "@/lib/review/personal-lists";
import { nextRound } from "@/lib/review/round";
import { aLesson } from "../support/games";
import { pupil } from "../support/review";
import { aSet } from "../support/word-sets";

async function assigned(words, language, translationLanguage) {
  const lesson = await aLesson({ students: "AB" });
  const set = await aSet(lesson.teacher, words, { language, translationLanguage });
  await assignSet(lesson.teacher, lesson.classId, set.id, null);
  await changeStudent(lesson.teacher, lesson.idOf("A"), { homeLanguage: "zh" });
  return { ...lesson, set, ana: pupil(lesson, "A"), bo: pupil(lesson, "B") };
}
const meanings = (words) =>
  words
    .map((word) => meaningsOf(word)[0])
    .map(({ language, text }) => `${language}:${text}`)
    .sort();

it("gives meanings in the home language in a round, a word list and a printed list", async () => {
  const words = ["el perro=dog", "el hospital=hospital", "el zorbo=zorb"];
  const { ana, bo, teacher, classId, set } = await assigned(words, "es", "en");
  const [forAna, forBo] = [
    ["en:zorb", "zh:医院", "zh:狗"],
    ["en:dog", "en:hospital", "en:zorb"],
  ];
  expect(meanings((await nextRound(ana.student)).words)).toEqual(forAna);
  expect(meanings((await nextRound(bo.student)).words)).toEqual(forBo);
  expect(meanings((await setPage(ana.student, set.id)).words)).toEqual(forAna);
  await setOwnTranslation(ana.student, await ana.wordId("el perro"), "小狗");
  expect(meanings((await nextRound(ana.student)).words)).toContain(":小狗");
  expect((await personalLists(teacher, classId)).map((list) => meanings(list.words))).toEqual([
    forAna,
    forBo,
  ]);
});

it("takes the lexicon's help for a word that has nothing but itself", async () => {
  const { ana, bo } = await assigned(["hospital=hospital", "umbrella"], "en", "en");
  const { words } = await nextRound(bo.student);
  expect(words.map((word) => [meaningsOf(word)[0].source, word.clues.length > 1])).toEqual([
    ["definition", true],
    ["definition", true],
  ]);
  const [hospital] = (await nextRound(ana.student)).words;
  expect(hospital.clues[0]).toMatchObject({ icon: expect.any(String), meaning: { language: "zh" } });
});
