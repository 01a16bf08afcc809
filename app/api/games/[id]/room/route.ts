import { readJson, refereeRoute } from "@/app/api/respond";
import { roomActionSchema, runRoomAction } from "@/lib/games/live/room-actions";
import { LIMITS } from "@/lib/limits";

export const POST = refereeRoute<{ id: string }>(async ({ request, params, referee }) =>
  runRoomAction(referee, params.id, await readJson(request, roomActionSchema, LIMITS.commandBytes)),
);
