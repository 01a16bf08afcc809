import { createRoute } from "@/app/api/create-route";
import { yearPlanSchema } from "@/lib/classes/new-year/plan";
import { startYear } from "@/lib/classes/new-year/start-year";
import { passOnToGamesOf } from "@/lib/games/seats/class-changes";

export const POST = createRoute({ body: yearPlanSchema }, async ({ teacher, body }) => {
  await passOnToGamesOf(await startYear(teacher, body));
});
