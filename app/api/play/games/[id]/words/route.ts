import { z } from "zod";
import { deviceRoute } from "@/app/api/play/device-route";
import { readJson } from "@/app/api/respond";
import { LIMITS } from "@/lib/limits";
import { offerWord } from "@/lib/games/seats/own-words";

const schema = z.object({ term: z.string() });

export const POST = deviceRoute(async ({ request, params, device }) =>
  offerWord(device, params.id, (await readJson(request, schema, LIMITS.commandBytes)).term),
);
