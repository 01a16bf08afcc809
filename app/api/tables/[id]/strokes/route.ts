import { refereeRoute } from "@/app/api/respond";
import { strokeBatchSchema } from "@/lib/games/live/command-schemas";
import { saveStrokes } from "@/lib/games/live/strokes";
import { LIMITS } from "@/lib/limits";

export const POST = refereeRoute(
  { params: ["id"], body: strokeBatchSchema, limit: LIMITS.commandBytes },
  ({ params, referee, body }) => saveStrokes(referee, params.id, body),
);
