import { readJson, refereeRoute } from "@/app/api/respond";
import { LIMITS } from "@/lib/limits";
import { strokeBatchSchema } from "@/lib/play/schemas";
import { saveStrokes } from "@/lib/play/strokes";

export const POST = refereeRoute<{ id: string }>(async ({ request, params, referee }) =>
  saveStrokes(referee, params.id, await readJson(request, strokeBatchSchema, LIMITS.commandBytes)),
);
