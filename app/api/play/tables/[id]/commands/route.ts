import { deviceRoute } from "@/app/api/play/device-route";
import { seatBatchSchema } from "@/lib/games/live/command-schemas";
import { runSeatCommands } from "@/lib/games/live/run-commands";
import { LIMITS } from "@/lib/limits";

export const POST = deviceRoute(
  { params: ["id"], body: seatBatchSchema, limit: LIMITS.commandBytes },
  async ({ params, device, body }) => {
    const { commands, isDelayed } = body;
    return runSeatCommands(device, params.id, commands, isDelayed);
  },
);
