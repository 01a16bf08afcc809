import { refereeRoute } from "@/app/api/respond";
import { readTurnsAndScores } from "@/lib/games/live/screen-info";

export const GET = refereeRoute({ params: ["id"] }, ({ params, referee }) =>
  readTurnsAndScores(referee, params.id),
);
