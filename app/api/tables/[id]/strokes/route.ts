import { readJson, refereeRoute } from "@/app/api/respond";
import { strokeBatchSchema } from "@/lib/games/live/command-schemas";
import { saveStrokes } from "@/lib/games/live/strokes";
import { LIMITS } from "@/lib/limits";

export const POST = refereeRoute<{ id: string }>(async ({ request, params, referee }) =>
  saveStrokes(referee, params.id, await readJson(request, strokeBatchSchema, LIMITS.commandBytes)),
);
