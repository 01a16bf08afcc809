import { deviceRoute } from "@/app/api/play/device-route";
import { readJson } from "@/app/api/respond";
import { LIMITS } from "@/lib/limits";
import { strokeBatchSchema } from "@/lib/play/schemas";
import { saveSeatStrokes } from "@/lib/play/strokes";

export const POST = deviceRoute(async ({ request, params, device }) =>
  saveSeatStrokes(device, params.id, await readJson(request, strokeBatchSchema, LIMITS.commandBytes)),
);
