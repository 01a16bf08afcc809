import { refereeRoute } from "@/app/api/respond";
import { offeredWords } from "@/lib/games/seats/own-words";

export const GET = refereeRoute({ params: ["id"] }, ({ params, referee }) =>
  offeredWords(referee, params.id),
);
