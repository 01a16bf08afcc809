import { z } from "zod";
import { teacherRoute } from "@/app/api/respond";
import { addStarterSet } from "@/lib/sets/starter/own-copies";
import { TOPIC_IDS } from "@/lib/sets/starter/starter-set";
import { STARTER_LANGUAGES } from "@/lib/sets/starter/starter-word";

const schema = z.object({
  topic: z.enum(TOPIC_IDS),
  language: z.enum(STARTER_LANGUAGES),
  translationLanguage: z.enum([...STARTER_LANGUAGES, ""]).default(""),
});

export const POST = teacherRoute({ body: schema }, async ({ teacher, body }) => {
  const { topic, ...pair } = body;
  return addStarterSet(teacher, topic, pair);
});
