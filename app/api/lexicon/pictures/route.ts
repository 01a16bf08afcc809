import { teacherRoute } from "@/app/api/respond";
import { requestLocale } from "@/lib/i18n/request";
import { searchPictures } from "@/lib/lexicon/picture-search";
import { picturesSchema } from "@/lib/sets/help/schemas";

export const POST = teacherRoute({ body: picturesSchema }, async ({ body }) => ({
  pictures: searchPictures(body.texts, [body.language, body.translationLanguage], await requestLocale()),
}));
