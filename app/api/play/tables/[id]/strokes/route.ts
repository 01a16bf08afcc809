import { deviceRoute } from "@/app/api/play/device-route";
import { strokeBatchSchema } from "@/lib/games/live/command-schemas";
import { saveSeatStrokes } from "@/lib/games/live/strokes";
import { LIMITS } from "@/lib/limits";

export const POST = deviceRoute(
  { params: ["id"], body: strokeBatchSchema, limit: LIMITS.commandBytes },
  ({ params, device, body }) => saveSeatStrokes(device, params.id, body),
);
