import { z } from "zod";
import { createRoute } from "@/app/api/create-route";
import { readJson } from "@/app/api/respond";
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

export const POST = createRoute(async ({ request, teacher }) => {
  const { wordIds, title, classId, plays } = await readJson(request, schema);
  const setIds = await setsOfWords(teacher, wordIds, { title });
  const gameId = plays
    ? await startAsUsual(teacher, { setIds, classId, locale: await requestLocale() })
    : null;
  return { setIds, gameId };
});
