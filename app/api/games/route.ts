import { createRoute } from "@/app/api/create-route";
import { readJson } from "@/app/api/respond";
import { createGame } from "@/lib/play/create-game";
import { gameSettingsSchema } from "@/lib/play/schemas";
import { hardWordIds } from "@/lib/reports/difficulty";

export const POST = createRoute(async ({ request, teacher }) =>
  createGame(teacher, await readJson(request, gameSettingsSchema), hardWordIds),
);
