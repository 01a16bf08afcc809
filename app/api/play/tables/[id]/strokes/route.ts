import { deviceRoute } from "@/app/api/play/device-route";
import { readJson } from "@/app/api/respond";
import { strokeBatchSchema } from "@/lib/games/live/command-schemas";
import { saveSeatStrokes } from "@/lib/games/live/strokes";
import { LIMITS } from "@/lib/limits";

export const POST = deviceRoute(async ({ request, params, device }) =>
  saveSeatStrokes(device, params.id, await readJson(request, strokeBatchSchema, LIMITS.commandBytes)),
);
