import { randomInt } from "node:crypto";
import type { Device } from "@/lib/access/device";
import { checkRunsGame, type Referee } from "@/lib/access/referee";
import { sharedAdapter } from "@/lib/db/adapter";
import { db } from "@/lib/db/client";
import { outsideTransaction } from "@/lib/db/shared-transaction";
import { HEARTBEAT_MS } from "@/lib/engine/protocol/batches";
import { notFound } from "@/lib/problem";
import { joinTimeOf } from "../seats/seat-ids";
import { watchClock } from "./clock-watch";
import { refereeFrame, seatFrame, type LazyFrame } from "./frames";
import { InkTrail } from "./ink";
import { PartTrail } from "./part-trail";
import { watchGame, watchedGame, type LiveGame } from "./watcher";

/**
 * A stream ends before the shortest time limit of the known hosts, Netlify's 60 s, and the client then opens another.
 * Each has a length of its own, or screens that opened together would all come back together and hold up every tap.
 */
const STREAM_MS = { shortest: 35_000, longest: 55_000 };
/** A poll ends before the client would give up on it as silent. */
const POLL_MS = 20_000;
/** A reader that is this far behind is sent nothing more until it reads on, and then only the latest frame. */
const QUEUED_BYTES = 32_000;

export interface StreamOptions {
  /** The stamp of the frame that the client has. */
  after: string | null;
  /** Whether to end after one frame, which gets past a proxy that holds back a response until it ends. */
  isPolling: boolean;
  /** The table that a referee looks at, where there are several. */
  table: number | null;
  /** Whether the client can apply patches, which those of earlier releases cannot. */
  takesPatches?: boolean;
}

/** Null ends the stream, and undefined waits for the next change. `end` ends it later. */
type Framer = (game: LiveGame, end: () => void) => LazyFrame | null | undefined;

/**
 * The `end` event's `idleMs` field: how long no one has played or joined. It lets screens go quiet, so that a hosted
 * database can sleep. The embedded database costs nothing to keep awake, and gets no such field.
 */
function idleField(game: LiveGame | undefined): string {
  if (!game || sharedAdapter()) return "";
  const times = [...game.tables.map(({ state }) => state.at), ...game.room.seats.map(joinTimeOf)];
  return `,"idleMs":${Date.now() - Math.max(0, ...times)}`;
}

/** Server-sent events: `frame` for each view, `beat` as a sign of life, and `end` before it closes itself. */
function stream(gameId: string, options: StreamOptions, frameOf: Framer, seatId?: string): ReadableStream {
  const [ink, parts] = [new InkTrail(), new PartTrail(options.takesPatches ?? false)];
  const cleanUps: (() => void)[] = [];
  let controller: ReadableStreamDefaultController<Uint8Array>;
  let stamp = options.after;
  /** The latest frame, while the reader has no room for it. */
  let waiting: LazyFrame | undefined;
  let isOpen = true;

  const stop = (): void => {
    isOpen = false;
    waiting = undefined;
    for (const cleanUp of cleanUps.splice(0)) cleanUp();
  };
  const hasRoom = (): boolean => (controller.desiredSize ?? 0) > 0;
  const send = (event: "frame" | "beat" | "end", fields = ""): void => {
    if (isOpen) controller.enqueue(Buffer.from(`event: ${event}\ndata: {"now":${Date.now()}${fields}}\n\n`));
  };
  const end = (): void => {
    send("end", idleField(watchedGame(gameId)));
    if (isOpen) controller.close();
    stop();
  };
  const sendWaiting = (): void => {
    const frame = waiting;
    if (!frame || !hasRoom()) return;
    waiting = undefined;
    stamp = frame.stamp;
    const fields = parts.next(frame.parts()) + frame.fields() + ink.next(frame.table);
    send("frame", `,"stamp":${JSON.stringify(stamp)}${fields}`);
    if (options.isPolling) end();
  };
  const onChange = (game: LiveGame | null): void => {
    const frame = game && frameOf(game, end);
    if (frame === null) return end();
    waiting = frame?.stamp === stamp ? undefined : frame;
    sendWaiting();
  };
  const start = (given: typeof controller): void => {
    controller = given;
    const beats = setInterval(() => hasRoom() && send("beat"), HEARTBEAT_MS);
    const lengthMs = options.isPolling ? POLL_MS : randomInt(STREAM_MS.shortest, STREAM_MS.longest);
    const limit = setTimeout(end, lengthMs);
    cleanUps.push(
      () => clearInterval(beats),
      () => clearTimeout(limit),
      watchClock(gameId),
    );
    send("beat");
    cleanUps.push(watchGame(gameId, { onChange, seatId }));
    // The watcher may have had a frame ready, and the poll be over already.
    if (!isOpen) stop();
  };
  return new ReadableStream<Uint8Array>(
    { start, pull: sendWaiting, cancel: stop },
    { highWaterMark: QUEUED_BYTES, size: ({ length }) => length },
  );
}

/** Opens the projector's stream, which carries no word that the class may not see. */
export async function openStream(
  referee: Referee,
  gameId: string,
  options: StreamOptions,
): Promise<ReadableStream> {
  let checked = await checkRunsGame(referee, gameId);
  return stream(gameId, options, (game, end) => {
    if (game.room.revision > checked) {
      checked = game.room.revision;
      // The client opens another stream when this one ends, and is told then if it may no longer watch.
      outsideTransaction(() => checkRunsGame(referee, gameId)).catch(end);
    }
    return refereeFrame(game, "screen", options.table);
  });
}

/** Opens a device's stream. That needs no query if this instance already watches the game. */
export async function openSeatStream(
  device: Device,
  gameId: string,
  options: StreamOptions,
): Promise<ReadableStream> {
  const seat =
    watchedGame(gameId)?.room.seats.find((it) => it.device === device.key) ??
    (await db().seat.findUnique({ where: { gameId_device: { gameId, device: device.key } } }));
  if (!seat) throw notFound();
  let wasSeen = false;
  const frameOf: Framer = (game) => {
    const current = game.room.seats.find(({ id }) => id === seat.id);
    // A seat that another instance has just made is not known here yet.
    if (!current) return wasSeen ? null : undefined;
    wasSeen = true;
    return seatFrame(game, current, options.table);
  };
  return stream(gameId, options, frameOf, seat.id);
}
