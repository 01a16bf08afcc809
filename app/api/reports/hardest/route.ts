import { z } from "zod";
import { createRoute } from "@/app/api/create-route";
import { requestLocale } from "@/lib/i18n/request";
import { LIMITS } from "@/lib/limits";
import { startAsUsual } from "@/lib/reports/hardest-game";
import { setsOfWords } from "@/lib/reports/hardest-set";

const schema = z.object({
  wordIds: z.array(z.string()).min(1).max(LIMITS.gameWords),
  title: z.string(),
  classId: z.string().optional(),
  plays: z.boolean(),
});

export const POST = createRoute({ body: schema }, async ({ teacher, body }) => {
  const { wordIds, title, classId, plays } = body;
  const setIds = await setsOfWords(teacher, wordIds, { title });
  const gameId = plays
    ? await startAsUsual(teacher, { setIds, classId, locale: await requestLocale() })
    : null;
  return { setIds, gameId };
});
