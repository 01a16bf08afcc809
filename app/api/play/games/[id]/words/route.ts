import { z } from "zod";
import { deviceRoute } from "@/app/api/play/device-route";
import { offerWord } from "@/lib/games/seats/own-words";
import { LIMITS } from "@/lib/limits";

const schema = z.object({ term: z.string() });

export const POST = deviceRoute(
  { params: ["id"], body: schema, limit: LIMITS.commandBytes },
  ({ params, device, body }) => offerWord(device, params.id, body.term),
);
