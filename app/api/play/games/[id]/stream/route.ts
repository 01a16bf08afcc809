import { liveResponse, streamOptions } from "@/app/api/live-response";
import { deviceRoute } from "@/app/api/play/device-route";
import { openSeatStream } from "@/lib/games/live/stream";

export const maxDuration = 60;

export const GET = deviceRoute({ params: ["id"] }, async ({ request, params, device }) =>
  liveResponse(await openSeatStream(device, params.id, streamOptions(request))),
);
