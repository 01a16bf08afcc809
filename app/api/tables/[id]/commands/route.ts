import { readJson, refereeRoute } from "@/app/api/respond";
import { LIMITS } from "@/lib/limits";
import { runCommands } from "@/lib/play/run-commands";
import { batchSchema } from "@/lib/play/schemas";

export const POST = refereeRoute<{ id: string }>(async ({ request, params, referee }) =>
  runCommands(referee, params.id, await readJson(request, batchSchema, LIMITS.commandBytes)),
);
