import { readJson, refereeRoute } from "@/app/api/respond";
import { LIMITS } from "@/lib/limits";
import { strokeBatchSchema } from "@/lib/games/store/settings";
import { saveStrokes } from "@/lib/games/live/strokes";

export const POST = refereeRoute<{ id: string }>(async ({ request, params, referee }) =>
  saveStrokes(referee, params.id, await readJson(request, strokeBatchSchema, LIMITS.commandBytes)),
);
