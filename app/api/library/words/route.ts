import { teacherRoute } from "@/app/api/respond";
import { starterSet } from "@/lib/sets/starter/starter-set";
import { topicSchema } from "../topic-schema";

/** A topic's words, for the teacher to look through. Nothing is stored. */
export const POST = teacherRoute({ body: topicSchema }, async ({ body }) =>
  starterSet(body.topic, body.language, body.translationLanguage),
);
