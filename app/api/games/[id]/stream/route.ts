import { liveResponse, streamOptions } from "@/app/api/live-response";
import { refereeRoute } from "@/app/api/respond";
import { openStream } from "@/lib/games/live/stream";

export const maxDuration = 60;

export const GET = refereeRoute({ params: ["id"] }, async ({ request, params, referee }) =>
  liveResponse(await openStream(referee, params.id, streamOptions(request))),
);
