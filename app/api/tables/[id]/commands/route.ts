import { refereeRoute } from "@/app/api/respond";
import { batchSchema } from "@/lib/games/live/command-schemas";
import { runCommands } from "@/lib/games/live/run-commands";
import { LIMITS } from "@/lib/limits";

export const POST = refereeRoute(
  { params: ["id"], body: batchSchema, limit: LIMITS.commandBytes },
  ({ params, referee, body }) => runCommands(referee, params.id, body),
);
