import { z } from "zod";
import { deviceRoute } from "@/app/api/play/device-route";
import { readJson } from "@/app/api/respond";
import { offerWord } from "@/lib/games/seats/own-words";
import { LIMITS } from "@/lib/limits";

const schema = z.object({ term: z.string() });

export const POST = deviceRoute(async ({ request, params, device }) =>
  offerWord(device, params.id, (await readJson(request, schema, LIMITS.commandBytes)).term),
);
