import type { Refusal, TableCommand } from "@/lib/game/commands";
import { closedTurns } from "@/lib/game/state";
import { turnRecord, viewFor } from "@/lib/game/view";
import type { TurnRecord } from "@/lib/game/view-types";
import { recordWithText, withText, type Cast, type ShownView, type ShownWord } from "../cast";
import { BATCH_SIZE, type BatchAnswer, type ClaimAnswer, type Frame } from "../protocol";
import { HostQueue, reconcile } from "./host-queue";
import { followTable } from "./live-feed";
import { ServerClock } from "./server-clock";
import { SiblingTabs } from "./sibling-tabs";
import { loadQueue, newHostId, saveQueue, type StoredQueue } from "./stored-queue";
import { callTable, type Failure } from "./table-api";

const RETRY_MS = 1500;
/** A page that is back this soon was reloaded, and its turn goes on without another key press. */
const RELOAD_MS = 15_000;

export interface TableStatus {
  role: "opening" | "host" | "follower";
  view: ShownView | null;
  names: string[];
  version: number;
  canUndo: boolean;
  /** Rises when the host's drawing changes. */
  drawing: number;
  failure: Failure | null;
  unsent: number;
  /** Moves made here that another screen's taking over has made void. */
  superseded: number;
}

/**
 * One page's link to one table. As host it runs the engine itself, so a key press shows at once and play
 * goes on with no network; it holds every word, and hands out only the screen's view. Otherwise it follows.
 */
export class TableSession {
  readonly clock = new ServerClock();
  readonly hostId = newHostId();
  status: TableStatus = {
    ...{ role: "opening", view: null, names: [], version: 0, canUndo: false },
    ...{ drawing: 0, failure: null, unsent: 0, superseded: 0 },
  };

  private host: { queue: HostQueue; cast: Cast } | undefined;
  private frame: Frame | undefined;
  private readonly tabs: SiblingTabs;
  private readonly stopFollowing: () => void;
  private isSending = false;
  private isClaiming = false;
  private isClosed = false;

  constructor(
    readonly tableId: string,
    private readonly onChange: () => void,
  ) {
    this.tabs = new SiblingTabs(tableId, { isHost: () => Boolean(this.host), stepDown: () => this.follow() });
    this.stopFollowing = followTable(tableId, this.clock, {
      onFrame: (frame) => this.receive(frame),
      onConnection: (isUp) => {
        if (this.status.role === "follower") this.update({ failure: isUp ? null : "offline" });
      },
    });
    void this.open();
  }

  send(command: TableCommand): Refusal | undefined {
    if (!this.host) return "notNow";
    const refusal = this.host.queue.push(command, this.clock.now());
    if (refusal) return refusal;
    this.publish();
    void this.flush();
    return undefined;
  }

  /** The closed turns, for correcting them, and every side's score. Only the host has them. */
  ledger(): { turns: TurnRecord<ShownWord>[]; scores: (number | null)[] } {
    if (!this.host) return { turns: [], scores: [] };
    const { queue, cast } = this.host;
    const { state } = queue.current;
    return {
      turns: closedTurns(state).map((turn) => recordWithText(turnRecord(state, turn), cast)),
      scores: viewFor(state, { kind: "referee" }).sides.map(({ score }) => score),
    };
  }

  /** So that a word's picture is there when the network is not. */
  pictureUrls(): string[] {
    return this.host?.cast.words.flatMap(({ word }) => word.pictureUrl ?? []) ?? [];
  }

  takeOver(): void {
    this.tabs.takeOver();
    void this.claim(true);
  }

  dismissSuperseded(): void {
    this.update({ superseded: 0 });
  }

  /** Stops a running clock first, so that no time is lost while the page is away. */
  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    const queue = this.host?.queue;
    const turn = queue?.current.state.turn;
    const didPause = Boolean(turn && !this.send({ type: "pause", turn: turn.number }));
    this.store({ at: Date.now(), didPause });
    // It repeats any batch that is in flight, so the order in which the two arrive does not matter.
    if (queue && queue.pending.length <= BATCH_SIZE) {
      void callTable(this.tableId, "commands", {
        hostId: this.hostId,
        commands: queue.pending,
        isLast: true,
      });
    }
    this.stopFollowing();
    this.tabs.close();
  }

  private async open(): Promise<void> {
    const stored = loadQueue(this.tableId);
    if (stored && !stored.left && (await this.tabs.hasHost())) return this.follow();
    await this.claim(false);
    const turn = this.status.view?.turn;
    const wasReloaded = stored?.left?.didPause && Date.now() - stored.left.at < RELOAD_MS;
    if (turn && wasReloaded) this.send({ type: "resume", turn: turn.number });
  }

  /** Also how a host catches up when it doubts that its game is the server's. */
  private async claim(force: boolean): Promise<void> {
    if (this.isClaiming || this.isClosed) return;
    this.isClaiming = true;
    const kept = (): Pick<StoredQueue, "version" | "pending"> | null =>
      this.queueToStore() ?? loadQueue(this.tableId);
    const queued = kept()?.pending.map(({ id }) => id) ?? [];
    const sentAt = Date.now();
    const answer = await callTable<ClaimAnswer>(this.tableId, "host", { hostId: this.hostId, force, queued });
    this.isClaiming = false;
    if (this.isClosed) return;
    if (typeof answer === "string") {
      this.update({ failure: answer });
      if (answer !== "gone") setTimeout(() => void this.claim(force), RETRY_MS);
      return;
    }

    this.clock.sample(answer.now, sentAt);
    const { granted } = answer;
    const { pending, superseded } = reconcile(kept(), answer.answers, granted?.timeline.version);
    this.update({ failure: null, superseded: this.status.superseded + superseded });
    if (!granted) {
      saveQueue(this.tableId, null);
      return this.follow();
    }
    this.host = { queue: new HostQueue(granted.timeline, pending), cast: granted.cast };
    this.publish();
    void this.flush();
  }

  /** One batch is in flight at a time, so commands arrive in order. */
  private async flush(): Promise<void> {
    const queue = this.host?.queue;
    if (!queue || queue.pending.length === 0 || this.isSending || this.isClaiming || this.isClosed) return;
    this.isSending = true;
    const sentAt = Date.now();
    const batch = { hostId: this.hostId, commands: queue.pending.slice(0, BATCH_SIZE) };
    const answer = await callTable<BatchAnswer>(this.tableId, "commands", batch);
    this.isSending = false;
    if (this.isClosed) return;
    if (queue !== this.host?.queue) return this.flush();
    if (answer === "superseded") return this.lostToAnother();
    if (typeof answer === "string") {
      this.update({ failure: answer });
      if (answer !== "gone") setTimeout(() => void this.flush(), RETRY_MS);
      return;
    }
    this.clock.sample(answer.now, sentAt);
    const agrees = queue.confirm(answer.answers);
    this.update({ failure: null });
    this.publish();
    return agrees ? this.flush() : this.claim(false);
  }

  private receive(frame: Frame): void {
    const wasNamed = this.frame?.hostId === this.hostId;
    this.frame = frame;
    if (this.status.role === "follower") return this.follow();
    // A frame from before this page's claim names the old host too, and means nothing.
    if (this.host && wasNamed && frame.hostId !== this.hostId) this.lostToAnother();
  }

  private lostToAnother(): void {
    const stored = loadQueue(this.tableId);
    // A tab of this browser that took over has the queue now. Otherwise the server says how much of it arrived.
    if (stored && stored.hostId !== this.hostId) this.follow();
    else void this.claim(false);
  }

  private follow(): void {
    this.host = undefined;
    const { view = this.status.view, names = this.status.names, version = 0, drawing = 0 } = this.frame ?? {};
    this.update({ role: "follower", view, names, version, drawing, canUndo: false, unsent: 0 });
  }

  private publish(): void {
    if (!this.host) return;
    const { queue, cast } = this.host;
    const { state, version, snapshots } = queue.current;
    this.store();
    this.update({
      ...{
        role: "host",
        names: cast.names,
        version,
        canUndo: snapshots.length > 0,
        unsent: queue.pending.length,
      },
      view: withText(viewFor(state, { kind: "screen" }), cast),
    });
  }

  private queueToStore(): StoredQueue | undefined {
    const queue = this.host?.queue;
    return (
      queue && { format: 1, hostId: this.hostId, version: queue.confirmed.version, pending: queue.pending }
    );
  }

  private store(left?: StoredQueue["left"]): void {
    const queue = this.queueToStore();
    if (!queue) return;
    const isNeeded = !left || left.didPause || queue.pending.length > 0;
    saveQueue(this.tableId, isNeeded ? { ...queue, left } : null);
  }

  private update(change: Partial<TableStatus>): void {
    this.status = { ...this.status, ...change };
    this.onChange();
  }
}
