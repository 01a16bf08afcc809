import { z } from "zod";
import { refereeRoute } from "@/app/api/respond";
import { markPresence } from "@/lib/games/setup/register";
import { index } from "@/lib/games/store/settings";

export const PATCH = refereeRoute(
  { params: ["id"], body: z.object({ player: index, isHere: z.boolean() }) },
  ({ params, referee, body }) => markPresence(referee, params.id, body.player, body.isHere),
);
