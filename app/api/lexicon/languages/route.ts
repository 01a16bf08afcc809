import { admitTeacher, publicRoute } from "@/app/api/respond";
import { isDemoOn } from "@/lib/auth/settings";
import { recogniseLanguage } from "@/lib/lexicon/matching/recognise-language";
import { languagesSchema } from "@/lib/sets/help/schemas";

/** A language is empty if the words do not clearly show it. Visitors may ask wherever they may play with a list. */
export const POST = publicRoute({ body: languagesSchema }, async ({ body }) => {
  if (!isDemoOn()) await admitTeacher();
  return {
    language: recogniseLanguage(body.terms) ?? "",
    translationLanguage: recogniseLanguage(body.translations) ?? "",
  };
});
