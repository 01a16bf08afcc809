import { refereeRoute } from "@/app/api/respond";
import { readTurnsAndScores } from "@/lib/games/live/read-turns-and-scores";

export const GET = refereeRoute({ params: ["id"] }, ({ params, referee }) =>
  readTurnsAndScores(referee, params.id),
);
