import { teacherRoute } from "@/app/api/respond";
import { recogniseLanguage } from "@/lib/lexicon/matching/recognise-language";
import { languagesSchema } from "@/lib/sets/help/schemas";

/** A language is empty if the words do not clearly show it. */
export const POST = teacherRoute({ body: languagesSchema }, async ({ body }) => ({
  language: recogniseLanguage(body.terms) ?? "",
  translationLanguage: recogniseLanguage(body.translations) ?? "",
}));
