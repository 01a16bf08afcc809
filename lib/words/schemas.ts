// Shapes only. What a teacher can get wrong is checked in checks.ts, which has messages for it.
import { z } from "zod";
import { LEVELS } from "./entry";
import { CEFR_LEVELS } from "./set-details";

const fields = z
  .object({
    term: z.string(),
    translation: z.string(),
    definition: z.string(),
    reading: z.string(),
    partOfSpeech: z.string(),
    example: z.string(),
    alternatives: z.array(z.string()),
    related: z.array(z.string()),
    emoji: z.string(),
    level: z.enum(LEVELS),
    drawable: z.boolean(),
    showable: z.boolean(),
  })
  .partial();

const drafts = z.array(fields.extend({ term: z.string(), translation: z.string().default("") }));

const details = z.object({
  title: z.string(),
  topic: z.string().default(""),
  language: z.string(),
  translationLanguage: z.string().default(""),
  cefr: z.enum(CEFR_LEVELS).nullable().default(null),
});

export const newSetSchema = details.extend({ entries: drafts });

export const importSchema = z.discriminatedUnion("into", [
  z.object({ into: z.literal("set"), setId: z.string(), entries: drafts }),
  z.object({ into: z.literal("new"), set: newSetSchema }),
  z.object({ into: z.literal("topics"), sets: z.array(newSetSchema) }),
]);
