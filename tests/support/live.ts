import { onTestFinished, vi } from "vitest";
import { db } from "@/lib/db/client";
import { wholeFrame } from "@/lib/engine/protocol/patches";
import { openSeatStream, openStream } from "@/lib/games/live/stream";

const PLAIN = { after: null, isPolling: false, table: null };

function follow(stream: ReadableStream) {
  const reader = stream.getReader();
  onTestFinished(() => reader.cancel());
  const received: string[] = [];
  let last, frame;
  async function event() {
    const { value, done } = await reader.read();
    if (done) return { name: "closed" };
    received.push(new TextDecoder().decode(value));
    const [, name, data] = /^event: (\w+)\ndata: (.*)\n\n$/.exec(received.at(-1)!)!;
    if (name !== "frame") return { name, ...JSON.parse(data!) };
    frame = wholeFrame(frame, JSON.parse(data!));
    return { name, ...frame };
  }
  /** The next event that is more than a sign of life. */
  async function next() {
    const it = await event();
    return it.name === "beat" ? next() : (last = it);
  }
  /** The last frame read, or the first after it, that passes. */
  async function until(passes: (frame) => unknown) {
    while (!last || !passes(last)) if ((await next()).name !== "frame") throw new Error("The stream ended");
    return last;
  }
  return { event, next, until, received, close: () => reader.cancel() };
}

export async function followScreen(referee, gameId: string, options = {}) {
  return follow(await openStream(referee, gameId, { ...PLAIN, ...options }));
}

export async function followSeat(device, gameId: string, options = {}) {
  return follow(await openSeatStream(device, gameId, { ...PLAIN, ...options }));
}

/** Lists the queries made from now until `vi.unstubAllGlobals()`. */
export function countReads() {
  const reads: string[] = [];
  const counting = db().$extends({
    query: {
      $allOperations({ model, operation, args, query }) {
        reads.push(model ? `${model}.${operation}` : operation);
        return query(args);
      },
    },
  });
  vi.stubGlobal("classroomHatClient", counting);
  return reads;
}
