import type { PreviewRequest } from "@/lib/import/preview";
import type { Reading } from "./reader.worker";

const NOT_LOADED: Reading = { failure: { reason: "readerMissing", values: {} } };

export interface Reader {
  /** Of the requests that arrive while one is being read, only the last is read. */
  read(request: PreviewRequest): void;
  close(): void;
}

/**
 * Reads lists in a worker, so that no file can freeze the page. The worker starts at once, to be ready when needed.
 */
export function openReader(onRead: (request: PreviewRequest, reading: Reading) => void): Reader {
  let running: PreviewRequest | undefined;
  let waiting: PreviewRequest | undefined;
  let worker: Worker | undefined = start();

  function start(): Worker {
    const started = new Worker(new URL("./reader.worker.ts", import.meta.url));
    started.onmessage = ({ data }: MessageEvent<Reading>) => {
      // PDF.js posts a greeting of its own when it is loaded in a worker.
      if ("preview" in data || "failure" in data) finish(data);
    };
    started.onerror = () => {
      stop();
      finish(NOT_LOADED);
    };
    return started;
  }

  function stop(): void {
    worker?.terminate();
    worker = undefined;
  }

  function send(request: PreviewRequest): void {
    [running, waiting] = [request, undefined];
    (worker ??= start()).postMessage(request);
  }

  function finish(reading: Reading): void {
    const done = running;
    running = undefined;
    if (done) onRead(done, reading);
    if (waiting) send(waiting);
  }

  return {
    read(request) {
      // If the teacher has replaced the file that is being read, the worker is restarted instead of waited for.
      if (running && running.input !== request.input && typeof running.input !== "string") stop();
      if (running && worker) waiting = request;
      else send(request);
    },
    close: stop,
  };
}
