import { refereeRoute } from "@/app/api/respond";
import { openStream } from "@/lib/play/stream";

export const maxDuration = 60;

export const GET = refereeRoute<{ id: string }>(async ({ request, params, referee }) => {
  const query = new URL(request.url).searchParams;
  const stream = await openStream(referee, params.id, {
    after: query.get("after"),
    isPolling: query.has("poll"),
  });
  return new Response(stream, {
    headers: {
      "Content-Type": "text/event-stream",
      "Cache-Control": "no-cache, no-transform",
      "X-Accel-Buffering": "no",
    },
  });
});
