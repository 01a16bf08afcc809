import { createRoute } from "@/app/api/create-route";
import { createGame } from "@/lib/games/setup/create-game";
import { gameSettingsSchema } from "@/lib/games/store/settings";
import { hardWordIds } from "@/lib/reports/difficulty";

export const POST = createRoute({ body: gameSettingsSchema }, ({ teacher, body }) =>
  createGame(teacher, body, hardWordIds),
);
