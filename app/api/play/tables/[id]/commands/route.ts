import { deviceRoute } from "@/app/api/play/device-route";
import { readJson } from "@/app/api/respond";
import { seatBatchSchema } from "@/lib/games/live/command-schemas";
import { runSeatCommands } from "@/lib/games/live/run-commands";
import { LIMITS } from "@/lib/limits";

export const POST = deviceRoute(async ({ request, params, device }) => {
  const { commands, isDelayed } = await readJson(request, seatBatchSchema, LIMITS.commandBytes);
  return runSeatCommands(device, params.id, commands, isDelayed);
});
