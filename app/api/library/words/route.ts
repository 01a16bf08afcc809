import { teacherRoute } from "@/app/api/respond";
import { topicSchema } from "@/app/api/topic-schema";
import { starterSet } from "@/lib/sets/starter/starter-set";

/** A topic's words, for the teacher to look through. Nothing is stored. */
export const POST = teacherRoute({ body: topicSchema }, async ({ body }) =>
  starterSet(body.topic, body.language, body.translationLanguage),
);
