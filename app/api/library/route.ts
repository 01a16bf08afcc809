import { teacherRoute } from "@/app/api/respond";
import { addStarterSet } from "@/lib/sets/starter/own-copies";
import { topicSchema } from "./topic-schema";

export const POST = teacherRoute({ body: topicSchema }, async ({ teacher, body }) => {
  const { topic, ...pair } = body;
  return addStarterSet(teacher, topic, pair);
});
