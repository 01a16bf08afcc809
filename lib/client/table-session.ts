import { isAhead } from "@/lib/engine/clock-steps";
import type { Refusal, TableCommand } from "@/lib/engine/commands";
import { BATCH_SIZE } from "@/lib/engine/protocol/batches";
import { withText, type GameText, type ShownWord } from "@/lib/engine/protocol/game-text";
import { turnsAndScoresOf, type TurnsAndScores } from "@/lib/engine/protocol/turns-and-scores";
import { viewFor } from "@/lib/engine/view";
import { CommandOutbox } from "./command-outbox";
import { pictureUrlsOf } from "./game-pictures";
import { HostQueue, reconcile } from "./host-queue";
import type { LiveFeed } from "./live-feed";
import { SiblingTabs } from "./sibling-tabs";
import { loadQueue, newHostId, saveQueue, type StoredQueue } from "./stored-queue";
import { callServer, type Failure } from "./table-api";
import { CopyKeeper, resumedQueue, type CopyStore } from "./table-copy";
import { OPENING, type TableStatus } from "./table-status";
import { wordAheadOf } from "./word-ahead";

const RETRY_MS = 1500;
/** A page that is back this soon was reloaded, and its turn goes on without another key press. */
const RELOAD_MS = 15_000;
/** An opening page waits this long for a server that does not answer, and then goes on from its copy. */
const PATIENCE_MS = 2000;

/**
 * The projector's link to one table. As host it runs the engine itself, so a key press shows at once and play
 * goes on with no network; it holds every word, and hands out only the screen's view. When a device joins, it
 * delivers its queue and hands the table to the server.
 */
export class TableSession {
  readonly hostId = newHostId();
  readonly table: { id: string; path: `/api/tables/${string}` };
  status = OPENING;

  private host: { queue: HostQueue; gameText: GameText } | undefined;
  private readonly outbox: CommandOutbox;
  private readonly keeper: CopyKeeper | undefined;
  private readonly tabs: SiblingTabs;
  private readonly stopFollowing: () => void;
  private readonly stopKeepingTime: () => void;
  private handOverVersion = 0;
  private isHostInFrame = false;
  private isServerRun = false;
  private isSending = false;
  private isClaiming = false;
  private isClosed = false;
  /** The table came from the browser's copy, and the server has yet to accept this page as its host. */
  private isUnclaimed = false;

  constructor(
    tableId: string,
    private readonly feed: LiveFeed,
    private readonly onChange: (refusal?: Refusal) => void,
    /** Puts off delivering a move, so that the page can show it first. */
    private readonly later: (deliver: () => void) => void = (deliver) => deliver(),
    /** Without it, opening the game needs the server. */
    private readonly copies?: CopyStore,
  ) {
    this.table = { id: tableId, path: `/api/tables/${tableId}` };
    this.keeper = copies && new CopyKeeper(copies, feed.clock);
    this.outbox = new CommandOutbox(this.table, feed, (refusal) => {
      if (!this.host && this.status.role !== "opening") this.follow();
      if (refusal) onChange(refusal);
    });
    this.tabs = new SiblingTabs(tableId, {
      isHost: () => Boolean(this.host) || this.isClaiming,
      stepDown: () => this.follow(),
    });
    this.stopFollowing = feed.subscribe(() => this.receive());
    this.stopKeepingTime = feed.clock.onStep((from) => this.stepClock(from));
    void this.open();
  }

  /** As host, this returns the engine's refusal. A refusal by the server comes later, through `onChange`. */
  send(command: TableCommand): Refusal | undefined {
    if (this.status.role === "referee") return void this.outbox.send(command);
    if (!this.host) return "notNow";
    const refusal = this.host.queue.push(command, this.feed.clock.now());
    if (refusal) return refusal;
    this.publish();
    this.later(() => void this.flush());
    return undefined;
  }

  turnsAndScores(): TurnsAndScores | undefined {
    return this.host && turnsAndScoresOf(this.host.queue.current.state, this.host.gameText);
  }

  wordAhead(): ShownWord | undefined {
    return this.host && wordAheadOf(this.host.queue.current, this.host.gameText, this.feed.clock.now());
  }

  pictureUrls(): string[] {
    return this.host ? pictureUrlsOf(this.host.gameText) : [];
  }

  takeOver(): void {
    this.tabs.takeOver();
    void this.claim(true);
  }

  dismissSuperseded(): void {
    this.update({ superseded: 0 });
  }

  /** A host stops a running clock first, so that no time is lost while the page is away. */
  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    const queue = this.host?.queue;
    const turn = queue?.current.state.turn;
    const didPause = Boolean(turn && !this.send({ type: "pause", turn: turn.number }));
    this.store({ at: Date.now(), didPause });
    this.keepCopy();
    // This last batch repeats any that is in flight, so the order in which the two arrive does not matter.
    if (queue && !this.isUnclaimed && queue.pending.length <= BATCH_SIZE) {
      const batch = { hostId: this.hostId, commands: queue.pending, keepsTimes: true, isLast: true };
      void callServer("POST", `${this.table.path}/commands`, batch);
    }
    this.stopFollowing();
    this.stopKeepingTime();
    this.tabs.close();
  }

  private async open(): Promise<void> {
    const stored = loadQueue(this.table.id);
    if (stored && !stored.left && (await this.tabs.hasHost())) return this.follow();
    const claimed = this.claim(false);
    if (this.copies) {
      await Promise.race([claimed, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
      this.openCopy(stored?.hostId);
    }
    if (!this.host) await claimed;
    const turn = this.status.view?.turn;
    const wasReloaded = stored?.left?.didPause && Date.now() - stored.left.at < RELOAD_MS;
    if (turn && wasReloaded) this.send({ type: "resume", turn: turn.number });
  }

  /** Plays on without the server, whose answer to the claim will say whether the moves made meanwhile still apply. */
  private openCopy(lastHostId: string | undefined): void {
    const { role, failure } = this.status;
    if (this.isClosed || role !== "opening" || (failure ?? "offline") !== "offline") return;
    const [copy, stored] = [this.copies?.read(), loadQueue(this.table.id)];
    // Another tab may have opened the game during the wait.
    const queue = copy && stored?.hostId === lastHostId && resumedQueue(copy, stored);
    if (!queue) return;
    const { clock, status } = this.feed;
    if (!status.frame) clock.sample(Date.now() + copy.clockOffset, Date.now());
    this.isUnclaimed = true;
    this.update({ failure: "offline" });
    this.run(queue, copy.gameText);
  }

  private run(queue: HostQueue, gameText: GameText): void {
    this.host = { queue, gameText };
    // The server's clock may have been set back while no page ran the game.
    const { at } = queue.current.state;
    if (isAhead(at, this.feed.clock.now())) this.stepClock(at);
    this.publish();
    this.keepCopy();
  }

  /**
   * Asks the server for the right to host. A host asks again to reload a game that may differ from the server's, and
   * to hand the table over once a device has joined.
   */
  private async claim(force: boolean): Promise<void> {
    if (this.isClaiming || this.isClosed) return;
    this.isClaiming = true;
    const unsentQueue = (): Pick<StoredQueue, "version" | "pending"> | null =>
      this.queueToStore() ?? loadQueue(this.table.id);
    const queued = unsentQueue()?.pending.map(({ id }) => id) ?? [];
    const sentAt = Date.now();
    const claim = { hostId: this.hostId, force, queued };
    const answer = await callServer("POST", `${this.table.path}/host`, claim, this.feed.accountId);
    if (typeof answer !== "string") this.feed.clock.sample(answer.now, sentAt);
    this.isClaiming = false;
    if (this.isClosed) return;
    if (typeof answer === "string") {
      this.fail(answer);
      if (answer !== "gone") setTimeout(() => void this.claim(force), RETRY_MS);
      return;
    }

    this.isUnclaimed = false;
    this.isServerRun = answer.isServerRun;
    const { granted } = answer;
    const { pending, superseded } = reconcile(unsentQueue(), answer.answers, granted?.timeline.version);
    this.update({ failure: null, superseded: this.status.superseded + superseded });
    if (!granted) {
      this.copies?.forget();
      saveQueue(this.table.id, null);
      return this.follow();
    }
    this.run(new HostQueue(granted.timeline, pending), granted.cast);
    void this.flush();
  }

  /** Moves a hosted turn to the server's new time. The server does the same for the tables that it runs. */
  private stepClock(from: number): void {
    if (this.host) this.send({ type: "stepClock", from });
  }

  /** One batch is in flight at a time, so commands arrive in order. */
  private async flush(): Promise<void> {
    const queue = this.host?.queue;
    if (!queue || this.isSending || this.isClaiming || this.isUnclaimed || this.isClosed) return;
    if (queue.pending.length === 0) return this.isServerRun ? this.handOver() : undefined;
    this.isSending = true;
    const sentAt = Date.now();
    const batch = { hostId: this.hostId, commands: queue.pending.slice(0, BATCH_SIZE), keepsTimes: true };
    const answer = await callServer("POST", `${this.table.path}/commands`, batch, this.feed.accountId);
    if (typeof answer !== "string") this.feed.clock.sample(answer.now, sentAt);
    this.isSending = false;
    if (this.isClosed) return;
    if (queue !== this.host?.queue) return this.flush();
    if (answer === "superseded") return this.lostToAnother();
    if (typeof answer === "string") {
      this.fail(answer);
      if (answer !== "gone") setTimeout(() => void this.flush(), RETRY_MS);
      return;
    }
    const agrees = queue.confirm(answer.answers);
    this.update({ failure: null });
    this.publish();
    return agrees ? this.flush() : this.claim(false);
  }

  /** Gives the table to the server. A command sent during the hand-over waits in the outbox. */
  private handOver(): Promise<void> {
    this.handOverVersion = this.status.version;
    saveQueue(this.table.id, null);
    this.follow();
    return this.claim(false);
  }

  private receive(): void {
    const { frame } = this.feed.status;
    const [wasHostInFrame, wasServerRun] = [this.isHostInFrame, this.isServerRun];
    if (frame?.game) this.isServerRun = frame.game.isServerRun;
    this.isHostInFrame = frame?.table?.hostId === this.hostId;
    if (this.status.role === "opening") return;
    if (!this.host) {
      // The last device has left, so the game can again do without the network.
      if (wasServerRun && !this.isServerRun) void this.claim(false);
      return this.follow();
    }
    // A frame from before this page's claim still names the old host, so only a change away from this page counts.
    if (wasHostInFrame && !this.isHostInFrame) this.lostToAnother();
    else if (this.isServerRun && !wasServerRun) void this.flush();
  }

  private lostToAnother(): void {
    const stored = loadQueue(this.table.id);
    // A tab of this browser that took over has the queue now. Otherwise the server says how much of it arrived.
    if (stored && stored.hostId !== this.hostId) this.follow();
    else void this.claim(false);
  }

  private follow(): void {
    const { frame, link } = this.feed.status;
    const table = frame?.table;
    const isReferee = this.isServerRun && [null, this.hostId].includes(table?.hostId ?? null);
    // Just after a hand-over, this page is ahead of its stream.
    const { view, version } = table && table.version >= this.handOverVersion ? table : this.status;
    this.host = undefined;
    this.update({
      role: isReferee ? "referee" : "follower",
      view,
      version,
      canUndo: isReferee && version > 0,
      names: frame?.game?.names ?? this.status.names,
      unsent: this.outbox.pending.length,
      failure:
        this.outbox.failure ??
        (link === "gone" || link === "signedOut" ? link : link === "down" ? "offline" : null),
    });
  }

  private publish(): void {
    if (!this.host) return;
    const { queue, gameText } = this.host;
    const { state, version, snapshots } = queue.current;
    this.store();
    // Writing a whole game takes time, which a turn's key presses cannot spare.
    if (state.turn?.phase !== "playing") this.keepCopy();
    this.update({
      role: "host",
      names: gameText.names,
      version,
      canUndo: snapshots.length > 0,
      unsent: queue.pending.length,
      view: withText(viewFor(state, { kind: "screen" }), gameText),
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
    saveQueue(this.table.id, isNeeded ? { ...queue, left } : null);
  }

  private keepCopy(): void {
    if (this.host && this.status.failure !== "gone")
      this.keeper?.keep(this.host.queue, this.host.gameText, this.isClosed);
  }

  private fail(failure: Failure): void {
    this.update({ failure });
    if (failure === "gone") this.copies?.forget();
    else this.keepCopy();
  }

  private update(change: Partial<TableStatus>): void {
    this.status = { ...this.status, ...change };
    this.onChange();
  }
}
