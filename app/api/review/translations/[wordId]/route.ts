import { z } from "zod";
import { readJson } from "@/app/api/respond";
import { setOwnTranslation } from "@/lib/review/own-words";
import { studentRoute } from "../../student-route";

export const PUT = studentRoute<{ wordId: string }>(async ({ request, student, params }) => {
  const { text } = await readJson(request, z.object({ text: z.string() }));
  return setOwnTranslation(student, params.wordId, text);
});
