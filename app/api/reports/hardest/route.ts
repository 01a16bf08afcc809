import { z } from "zod";
import { createRoute } from "@/app/api/create-route";
import { readJson } from "@/app/api/respond";
import { getT, requestLocale } from "@/lib/i18n/request";
import { LIMITS } from "@/lib/limits";
import { startAsUsual } from "@/lib/reports/hardest-game";
import { setsOfWords } from "@/lib/reports/hardest-set";

const schema = z.object({
  wordIds: z.array(z.string()).min(1).max(LIMITS.gameWords),
  title: z.string(),
  classId: z.string().optional(),
  plays: z.boolean(),
});

export const POST = createRoute(async ({ request, teacher }) => {
  const { wordIds, title, classId, plays } = await readJson(request, schema);
  // One topic for all of them, or each would be a topic of its own in the reports.
  const topic = (await getT("reports"))("reteach.setTopic");
  const setIds = await setsOfWords(teacher, wordIds, { title, topic });
  const gameId = plays
    ? await startAsUsual(teacher, { setIds, classId, locale: await requestLocale() })
    : null;
  return { setIds, gameId };
});
