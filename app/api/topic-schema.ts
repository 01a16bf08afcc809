import { z } from "zod";
import { LEXICON_LANGUAGES } from "@/lib/lexicon/languages";
import { topics } from "@/lib/lexicon/lexicon";

export const topicSchema = z.object({
  topic: z.string().refine((id) => topics().has(id), "The library has no such topic"),
  language: z.enum(LEXICON_LANGUAGES),
  translationLanguage: z.enum([...LEXICON_LANGUAGES, ""]).default(""),
});
