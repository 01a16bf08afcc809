import { createRoute } from "@/app/api/create-route";
import { readJson } from "@/app/api/respond";
import { createGame } from "@/lib/games/setup/create-game";
import { gameSettingsSchema } from "@/lib/games/store/settings";
import { hardWordIds } from "@/lib/reports/difficulty";

export const POST = createRoute(async ({ request, teacher }) =>
  createGame(teacher, await readJson(request, gameSettingsSchema), hardWordIds),
);
