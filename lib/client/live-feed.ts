import { HEARTBEAT_MS } from "@/lib/engine/protocol/batches";
import type { StrokeBatch } from "@/lib/engine/protocol/drawing";
import type { Frame } from "@/lib/engine/protocol/frame";
import { wholeFrame, type SentFrame } from "@/lib/engine/protocol/patches";
import { ServerClock } from "./server-clock";
import { callServer } from "./table-api";

/** If a stream has sent no event after this long, a proxy is probably holding it back. */
const FIRST_EVENT_MS = 4000;
const SILENCE_MS = 2.5 * HEARTBEAT_MS;
const RETRY_MS = 1500;
/** A frame that is this late after its command was answered is stuck on a dead connection. */
const OVERDUE_MS = 2500;
/** A page closes its stream once its game has stood still and no one has touched it for this long. */
export const QUIET_MS = 8 * 60_000;
const TOUCHES = ["pointerdown", "keydown", "visibilitychange"];

export type StreamPath = `/api/games/${string}/stream` | `/api/play/games/${string}/stream`;

export interface FeedStatus {
  frame: Frame | null;
  /** `gone` once the server says that the game, or this device's seat, no longer exists. `quiet` until a touch. */
  link: "opening" | "up" | "down" | "quiet" | "signedOut" | "gone";
}

/** Receives a game's frames while the page is visible, and reconnects after any break. */
export class LiveFeed {
  readonly clock = new ServerClock();
  status: FeedStatus = { frame: null, link: "opening" };
  /** The whole drawing of the showing in play. Frames carry only what has changed. */
  drawing: (Omit<StrokeBatch, "from"> & { tableId: string }) | undefined;

  private readonly listeners = new Set<() => void>();
  private source: EventSource | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isPolling = false;
  private isStarted = false;
  /** When the page was last opened or touched, or the room last changed. */
  private stirredAt = Date.now();

  constructor(
    private readonly path: StreamPath,
    private readonly table: number | null,
    readonly accountId?: string,
  ) {}

  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Opens the stream, and returns a function that closes it. */
  start(): () => void {
    this.isStarted = true;
    document.addEventListener("visibilitychange", this.open);
    addEventListener("online", this.open);
    for (const type of TOUCHES) document.addEventListener(type, this.onTouch, true);
    this.open();
    return () => {
      this.isStarted = false;
      document.removeEventListener("visibilitychange", this.open);
      removeEventListener("online", this.open);
      for (const type of TOUCHES) document.removeEventListener(type, this.onTouch, true);
      this.close();
    };
  }

  /** Reconnects if the stream does not soon bring a version that the server has already confirmed. */
  expect(tableId: string, version: number): void {
    setTimeout(() => {
      const table = this.status.frame?.table;
      if (table?.id !== tableId || table.version >= version) return;
      this.isPolling ||= this.status.link === "up";
      this.open();
    }, OVERDUE_MS);
  }

  private close(): void {
    this.source?.close();
    clearTimeout(this.timer);
  }

  private later(ms: number, work: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(work, ms);
  }

  private readonly onTouch = (): void => {
    this.stirredAt = Date.now();
    if (this.status.link === "quiet") this.open();
  };

  /** Opens the next stream, unless the game has been idle for so long that its database should be left to sleep. */
  private onEnd(idleMs = 0): void {
    if (Math.min(idleMs, Date.now() - this.stirredAt) < QUIET_MS) return this.open();
    this.close();
    this.update({ link: "quiet" });
  }

  private readonly onLost = (): void => {
    this.close();
    if (this.status.link !== "signedOut") this.update({ link: "down" });
    // The delay is random, so that a class's devices do not all come back to a restarted server at once.
    this.later(RETRY_MS * (0.5 + Math.random()), this.open);
  };

  /** A silent stream is replaced by polling, because a proxy may hold back all of it, or all but its first bytes. */
  private readonly onSilence = (): void => {
    if (this.isPolling) return this.onLost();
    this.isPolling = true;
    this.open();
  };

  private readonly open = (): void => {
    this.close();
    // A hidden tab keeps no stream: a browser allows only six connections, and iOS would cut it without an error.
    if (document.hidden || !this.isStarted) return;
    if (this.status.link === "quiet") this.update({ link: "opening" });
    const openedAt = Date.now();
    const query = new URLSearchParams({ after: this.status.frame?.stamp ?? "" });
    if (this.table !== null) query.set("table", String(this.table));
    const source = new EventSource(`${this.path}?${query}${this.isPolling ? "&poll" : "&patches"}`);
    this.source = source;
    let last: Frame | undefined;
    for (const event of ["frame", "beat", "end"]) {
      source.addEventListener(event, ({ data }: MessageEvent<string>) => {
        const message = JSON.parse(data) as SentFrame & { now: number; idleMs?: number };
        this.clock.sample(message.now, openedAt);
        this.later(SILENCE_MS, this.onSilence);
        if (event === "frame") {
          last = wholeFrame(last, message);
          // The page gets a copy, so that nothing it does can spoil what the next patch applies to.
          this.receive(JSON.parse(JSON.stringify(last)) as Frame);
        } else this.update({ link: "up" });
        if (event === "end") this.onEnd(message.idleMs);
      });
    }
    source.addEventListener("error", () => {
      // An event source does not say why it was refused.
      if (source.readyState === EventSource.CLOSED) void this.askWhy();
      this.onLost();
    });
    this.later(this.isPolling ? SILENCE_MS : FIRST_EVENT_MS, this.onSilence);
  };

  private async askWhy(): Promise<void> {
    const failure = await callServer("GET", `${this.path}?poll`, undefined, this.accountId);
    // The stream is tried again meanwhile, because the teacher may sign in from another tab.
    if (failure === "signedOut" && this.status.link === "down") this.update({ link: failure });
    if (failure !== "gone") return;
    this.close();
    this.update({ link: "gone" });
  }

  private receive(frame: Frame): void {
    const { ink, table } = frame;
    // A stamp begins with the room's revision.
    if (parseInt(frame.stamp) !== parseInt(this.status.frame?.stamp ?? "")) this.stirredAt = Date.now();
    if (ink && table) {
      const { turn, showing, from } = ink;
      const strokes = [...(this.drawing?.strokes.slice(0, from) ?? []), ...ink.strokes];
      this.drawing = { tableId: table.id, turn, showing, strokes };
    }
    // The next stream may come from an instance that is a moment behind.
    const { table: shown, guessing } = this.status.frame ?? {};
    const isBehind = table && shown?.id === table.id && shown.version > table.version;
    this.update({ link: "up", frame: isBehind ? { ...frame, table: shown, guessing } : frame });
  }

  private update(change: Partial<FeedStatus>): void {
    if (!change.frame && change.link === this.status.link) return;
    this.status = { ...this.status, ...change };
    for (const listener of [...this.listeners]) listener();
  }
}
