import { readJson, refereeRoute } from "@/app/api/respond";
import { LIMITS } from "@/lib/limits";
import { runCommands } from "@/lib/games/live/run-commands";
import { batchSchema } from "@/lib/games/store/settings";

export const POST = refereeRoute<{ id: string }>(async ({ request, params, referee }) =>
  runCommands(referee, params.id, await readJson(request, batchSchema, LIMITS.commandBytes)),
);
