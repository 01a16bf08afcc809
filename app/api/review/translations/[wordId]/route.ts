import { z } from "zod";
import { setOwnTranslation } from "@/lib/review/own-words";
import { studentRoute } from "../../student-route";

export const PUT = studentRoute(
  { params: ["wordId"], body: z.object({ text: z.string() }) },
  async ({ student, params, body }) => {
    const { text } = body;
    return setOwnTranslation(student, params.wordId, text);
  },
);
