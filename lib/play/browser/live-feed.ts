import { HEARTBEAT_MS, type Frame } from "../protocol";
import type { ServerClock } from "./server-clock";

/** With no first event by then, a proxy is probably holding the stream back. */
const FIRST_EVENT_MS = 4000;
const SILENCE_MS = 2.5 * HEARTBEAT_MS;
const RETRY_MS = 1500;

interface Handlers {
  onFrame: (frame: Frame) => void;
  onConnection: (isUp: boolean) => void;
}

/** Follows a table while the page can be seen, through any kind of break. Returns the function that stops it. */
export function followTable(
  tableId: string,
  clock: ServerClock,
  { onFrame, onConnection }: Handlers,
): () => void {
  let source: EventSource | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let stamp = "";
  let isPolling = false;

  const close = (): void => {
    source?.close();
    clearTimeout(timer);
  };
  const later = (ms: number, work: () => void): void => {
    clearTimeout(timer);
    timer = setTimeout(work, ms);
  };
  const lost = (): void => {
    close();
    onConnection(false);
    later(RETRY_MS, open);
  };

  function open(): void {
    close();
    // A hidden tab gives back one of the six connections that a browser allows. iOS kills it anyway, unannounced.
    if (document.hidden) return;
    const openedAt = Date.now();
    source = new EventSource(`/api/tables/${tableId}/stream?after=${stamp}${isPolling ? "&poll" : ""}`);
    for (const event of ["frame", "beat", "end"]) {
      source.addEventListener(event, ({ data }: MessageEvent<string>) => {
        const message = JSON.parse(data) as Frame;
        clock.sample(message.now, openedAt);
        onConnection(true);
        later(SILENCE_MS, lost);
        if (event === "end") open();
        if (event !== "frame") return;
        stamp = message.stamp;
        onFrame(message);
      });
    }
    source.addEventListener("error", lost);
    later(isPolling ? SILENCE_MS : FIRST_EVENT_MS, () => {
      if (isPolling) return lost();
      isPolling = true;
      open();
    });
  }

  document.addEventListener("visibilitychange", open);
  open();
  return () => {
    document.removeEventListener("visibilitychange", open);
    close();
  };
}
