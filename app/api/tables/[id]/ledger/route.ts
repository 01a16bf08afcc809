import { refereeRoute } from "@/app/api/respond";
import { readLedger } from "@/lib/games/live/screen-info";

export const GET = refereeRoute<{ id: string }>(({ params, referee }) => readLedger(referee, params.id));
