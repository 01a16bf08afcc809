import { refereeRoute } from "@/app/api/respond";
import { readLedger } from "@/lib/play/screen-info";

export const GET = refereeRoute<{ id: string }>(({ params, referee }) => readLedger(referee, params.id));
