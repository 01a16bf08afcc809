import type { StreamOptions } from "@/lib/games/live/stream";

export function streamOptions(request: Request): StreamOptions {
  const query = new URL(request.url).searchParams;
  const table = query.get("table")?.match(/^\d{1,3}$/);
  return {
    after: query.get("after"),
    isPolling: query.has("poll"),
    table: table ? Number(table[0]) : null,
    takesPatches: query.has("patches"),
  };
}

export function liveResponse(stream: ReadableStream): Response {
  return new Response(stream, {
    headers: {
      "Content-Type": "text/event-stream",
      "Cache-Control": "no-cache, no-transform",
      "X-Accel-Buffering": "no",
    },
  });
}
