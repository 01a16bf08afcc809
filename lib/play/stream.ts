import { HEARTBEAT_MS, type Frame } from "./protocol";
import type { Referee } from "./referee";
import { checkReferee } from "./tables";
import { watchTable } from "./watcher";

/** Under the shortest limit of the hosts we know, Netlify's 60 s. The client opens the next stream. */
const STREAM_MS = 50_000;
/** Under the time that a client waits for a sign of life. */
const POLL_MS = 20_000;

export interface StreamOptions {
  /** The stamp of the frame that the client has. */
  after: string | null;
  /** End after one frame, for a proxy that holds back a response until it ends. */
  isPolling: boolean;
}

/** Server-sent events: `frame` for each view, `beat` as a sign of life, and `end` before it closes itself. */
export async function openStream(
  referee: Referee,
  tableId: string,
  options: StreamOptions,
): Promise<ReadableStream> {
  await checkReferee(referee, tableId);
  const encoder = new TextEncoder();
  const cleanUps: (() => void)[] = [];
  let isOpen = true;
  const stop = (): void => {
    isOpen = false;
    for (const cleanUp of cleanUps) cleanUp();
  };

  return new ReadableStream({
    start(controller) {
      const send = (event: "frame" | "beat" | "end", data: Partial<Frame> = {}): void => {
        const json = JSON.stringify({ ...data, now: Date.now() });
        if (isOpen) controller.enqueue(encoder.encode(`event: ${event}\ndata: ${json}\n\n`));
      };
      const end = (): void => {
        send("end");
        if (isOpen) controller.close();
        stop();
      };
      const beats = setInterval(() => send("beat"), HEARTBEAT_MS);
      const limit = setTimeout(end, options.isPolling ? POLL_MS : STREAM_MS);
      cleanUps.push(
        () => clearInterval(beats),
        () => clearTimeout(limit),
      );
      send("beat");
      cleanUps.push(
        watchTable(tableId, (frame) => {
          if (frame?.stamp === options.after) return;
          if (frame) send("frame", frame);
          if (!frame || options.isPolling) end();
        }),
      );
      // The watcher may have had a frame ready, and the poll be over already.
      if (!isOpen) stop();
    },
    cancel: stop,
  });
}
