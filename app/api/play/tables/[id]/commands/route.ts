import { deviceRoute } from "@/app/api/play/device-route";
import { readJson } from "@/app/api/respond";
import { LIMITS } from "@/lib/limits";
import { runSeatCommands } from "@/lib/play/run-commands";
import { seatBatchSchema } from "@/lib/play/schemas";

export const POST = deviceRoute(async ({ request, params, device }) => {
  const { commands, isDelayed } = await readJson(request, seatBatchSchema, LIMITS.commandBytes);
  return runSeatCommands(device, params.id, commands, isDelayed);
});
