import { deviceRoute } from "@/app/api/play/device-route";
import { readJson } from "@/app/api/respond";
import { LIMITS } from "@/lib/limits";
import { strokeBatchSchema } from "@/lib/games/store/settings";
import { saveSeatStrokes } from "@/lib/games/live/strokes";

export const POST = deviceRoute(async ({ request, params, device }) =>
  saveSeatStrokes(device, params.id, await readJson(request, strokeBatchSchema, LIMITS.commandBytes)),
);
