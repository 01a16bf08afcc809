// These schemas check only shapes. Mistakes that a teacher can make are caught in checks.ts, with clear messages.
import { z } from "zod";
import { LIMITS } from "@/lib/limits";
import { LEVELS } from "@/lib/text/level";
import { CEFR_LEVELS } from "./set-details";
import { folderSchema } from "./shelf/batch-schema";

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
    clues: z.array(z.string()),
    emoji: z.string(),
    level: z.enum(LEVELS),
    drawable: z.boolean(),
    showable: z.boolean(),
  })
  .partial();

const drafts = z.array(fields.extend({ term: z.string(), translation: z.string().default("") }));

/** Its type is any text, because the editor sends back what the database holds, and that column is plain text. */
const cefr: z.ZodType<string, string> = z.enum(CEFR_LEVELS);

const details = z.object({
  title: z.string(),
  topic: z.string(),
  language: z.string(),
  translationLanguage: z.string(),
  cefr: cefr.nullable(),
});

export const newSetSchema = details.extend({
  topic: z.string().default(""),
  translationLanguage: z.string().default(""),
  cefr: details.shape.cefr.optional(),
  folder: folderSchema.optional(),
  entries: drafts,
});

const id = z.string().regex(/^[\w-]{1,64}$/);

const importedDrafts = z.array(
  drafts.element.extend({ replaces: id.nullable().optional(), seen: fields.optional() }),
);

export const importSchema = z.discriminatedUnion("into", [
  z.object({ into: z.literal("set"), setId: z.string(), entries: importedDrafts }),
  z.object({ into: z.literal("new"), set: newSetSchema }),
  z.object({
    into: z.literal("topics"),
    sets: z.array(
      newSetSchema.omit({ folder: true }).extend({ entries: importedDrafts, setId: id.optional() }),
    ),
  }),
]);

export const similarSetsSchema = z.object({
  terms: z.array(z.string()),
  titles: z.array(z.string()),
  setId: id.optional(),
});

export const saveSchema = z.object({
  version: z.int(),
  changes: z.object({
    details: details.partial(),
    rows: z.array(fields.extend({ id, pictureId: id.nullable().optional() })),
    removed: z.array(id),
    placed: z.array(z.object({ id, after: id.nullable() })),
  }),
});

export const copySchema = details.pick({ title: true });

export const mergeSchema = copySchema.extend({ ids: z.array(id).min(2).max(LIMITS.importedSets) });
