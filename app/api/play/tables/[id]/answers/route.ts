import { deviceRoute } from "@/app/api/play/device-route";
import { answerSchema } from "@/lib/games/live/command-schemas";
import { takeAnswer } from "@/lib/games/live/take-answer";
import { LIMITS } from "@/lib/limits";

export const POST = deviceRoute(
  { params: ["id"], body: answerSchema, limit: LIMITS.commandBytes },
  ({ params, device, body }) => takeAnswer(device, params.id, body),
);
