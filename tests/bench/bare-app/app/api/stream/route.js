export const dynamic = "force-dynamic";

export function GET() {
  const screens = (globalThis.screens ??= new Set());
  let own;
  const stream = new ReadableStream({
    start(controller) {
      screens.add((own = controller));
      controller.enqueue(new TextEncoder().encode("event: beat\ndata: {}\n\n"));
    },
    cancel: () => void screens.delete(own),
  });
  return new Response(stream, {
    headers: { "Content-Type": "text/event-stream", "Cache-Control": "no-cache, no-transform" },
  });
}
