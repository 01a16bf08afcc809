import { createRoute } from "@/app/api/create-route";
import { playAgain } from "@/lib/games/setup/play-again";
import { hardWordIds } from "@/lib/reports/difficulty";

export const POST = createRoute({ params: ["id"] }, ({ params, teacher }) =>
  playAgain(teacher, params.id, hardWordIds),
);
