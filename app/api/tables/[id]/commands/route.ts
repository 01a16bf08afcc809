import { readJson, refereeRoute } from "@/app/api/respond";
import { batchSchema } from "@/lib/games/live/command-schemas";
import { runCommands } from "@/lib/games/live/run-commands";
import { LIMITS } from "@/lib/limits";

export const POST = refereeRoute<{ id: string }>(async ({ request, params, referee }) =>
  runCommands(referee, params.id, await readJson(request, batchSchema, LIMITS.commandBytes)),
);
