import { teacherRoute } from "@/app/api/respond";
import { requestLocale } from "@/lib/i18n/request";
import { clueChoices } from "@/lib/lexicon/clue-choices";
import { cluesSchema } from "@/lib/sets/help/schemas";

export const POST = teacherRoute({ body: cluesSchema }, async ({ body }) => ({
  clues: clueChoices(body.term, body.language, await requestLocale()),
}));
