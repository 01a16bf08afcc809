import { z } from "zod";
import { teacherRoute } from "@/app/api/respond";
import { LIMITS } from "@/lib/limits";
import { draftHelp } from "@/lib/sets/drafting/draft-help";

export const maxDuration = 60;

const word = z.object({
  term: z.string().min(1).max(LIMITS.termLength),
  translation: z.string().max(LIMITS.fieldLength).default(""),
});
const schema = z.object({
  language: z.string().min(1).max(LIMITS.nameLength),
  translationLanguage: z.string().max(LIMITS.nameLength).default(""),
  words: z.array(word).min(1).max(LIMITS.draftedWords),
});

export const POST = teacherRoute({ body: schema }, async ({ teacher, body }) => ({
  drafts: await draftHelp(teacher, body),
}));
