import { expect, it } from "vitest";
import { listAssignments } from "@/lib/review/assignments";
import { dashboard } from "@/lib/review/dashboard";
import { setOwnTranslation, setPage } from "@/lib/review/own-words";
import { homework } from "../support/review";

it("leaves out a word with nothing for the back of its card, and out of every count", async () => {
  const words = ["Hund=dog", "Zorb=zorb", "Quirx", "das Blorp=blorp"];
  const { ana, bo, teacher, classId, set } = await homework({ words });
  expect(await ana.round()).toEqual(["Hund new", "das Blorp new"]);
  expect(await listAssignments(teacher, classId)).toMatchObject([{ wordCount: 4, askedCount: 2 }]);
  await ana.answer("Hund");
  await ana.answer("das Blorp");
  // An answer that waited on a device is kept, and its card never falls due.
  await ana.answer("Zorb", "wrong", new Date(Date.now() - 9e8));
  expect(await ana.cards()).toHaveLength(3);
  expect(await dashboard(ana.student)).toMatchObject({
    toDo: { missed: 0, due: 0, new: 0 },
    sets: [{ progress: { new: 0, learning: 2 } }],
  });

  expect((await setPage(ana.student, set.id)).words).toHaveLength(4);
  await setOwnTranslation(ana.student, await ana.wordId("Quirx"), "gadget");
  expect(await ana.round()).toEqual(["Quirx new"]);
  expect(await bo.round()).toHaveLength(2);
});
