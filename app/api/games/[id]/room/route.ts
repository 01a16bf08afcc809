import { refereeRoute } from "@/app/api/respond";
import { roomActionSchema, runRoomAction } from "@/lib/games/live/room-actions";
import { LIMITS } from "@/lib/limits";

export const POST = refereeRoute(
  { params: ["id"], body: roomActionSchema, limit: LIMITS.commandBytes },
  ({ params, referee, body }) => runRoomAction(referee, params.id, body),
);
