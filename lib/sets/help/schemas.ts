import { z } from "zod";
import { LIMITS } from "@/lib/limits";
import { canonicalLanguage } from "@/lib/text/language";
import { LOOKUP_WORDS } from "./lookups";

/** A language may be half typed or not chosen yet, and then counts as one that the lexicon lacks. */
const language = z
  .string()
  .default("")
  .transform((tag) => canonicalLanguage(tag.slice(0, LIMITS.nameLength)) ?? "");
const text = z.string().max(LIMITS.fieldLength);
const MOST_SAMPLED = 200;

export const offersSchema = z.object({
  language,
  translationLanguage: language,
  words: z
    .array(
      z.object({
        term: text,
        translation: text.default(""),
        partOfSpeech: text.optional(),
        clues: z.array(text).optional(),
      }),
    )
    .max(LOOKUP_WORDS),
});

export const picturesSchema = z.object({
  language,
  translationLanguage: language,
  texts: z.array(text).max(2),
});

export const cluesSchema = z.object({ language, term: text });

export const languagesSchema = z.object({
  terms: z.array(text).max(MOST_SAMPLED),
  translations: z.array(text).max(MOST_SAMPLED),
});
