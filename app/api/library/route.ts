import { teacherRoute } from "@/app/api/respond";
import { topicSchema } from "@/app/api/topic-schema";
import { addStarterSet } from "@/lib/sets/starter/own-copies";

export const POST = teacherRoute({ body: topicSchema }, async ({ teacher, body }) => {
  const { topic, ...pair } = body;
  return addStarterSet(teacher, topic, pair);
});
