import type { Refusal, TableCommand } from "@/lib/engine/commands";
import { BATCH_SIZE, type Envelope } from "@/lib/engine/protocol/batches";
import type { LiveFeed } from "./live-feed";
import { randomId } from "./random-id";
import { forgetTaps, keepTap, loadTaps } from "./stored-taps";
import { callServer, type Failure, type TableAddress } from "./table-api";

const RETRY_MS = 700;
/** A command refused during a hand-over is retried for this long, while the host gives the table to the server. */
const HANDOVER_MS = 5000;
/** These refusals mean that another player or the clock came first. The next frame shows that, so no message does. */
const OVERTAKEN: Refusal[] = ["wordOver", "turnOver", "notNow", "alreadyMarked", "timeNotUp", "gameOver"];
/** A second tap on one of these is meant. For any other command it is a double tap, and is dropped. */
const REPEATABLE: TableCommand["type"][] = ["adjust", "addTime"];

/**
 * Sends commands to a table that the server runs: in order, one batch at a time, until each is answered. It begins
 * with those that an earlier page left.
 */
export class CommandOutbox {
  pending: Envelope[];
  failure: Failure | null = null;
  private isSending = false;
  private isDelayed: boolean;

  constructor(
    private readonly table: TableAddress,
    private readonly feed: Pick<LiveFeed, "clock" | "expect" | "accountId">,
    private readonly onChange: (refusal?: Refusal) => void,
  ) {
    this.pending = loadTaps(table.path);
    this.isDelayed = this.pending.length > 0;
    // The first batch waits a tick, so that `onChange` is not called before the outbox's owner is ready.
    if (this.isDelayed) setTimeout(() => void this.flush());
  }

  send(command: TableCommand): void {
    const text = JSON.stringify(command);
    const isRepeat = this.pending.some((it) => JSON.stringify(it.command) === text);
    if (isRepeat && !REPEATABLE.includes(command.type)) return;
    const tap = { id: randomId(), at: this.feed.clock.now(), command };
    this.pending = [...this.pending, tap];
    keepTap(this.table.path, tap);
    this.onChange();
    void this.flush();
  }

  private async flush(): Promise<void> {
    const commands = this.pending.slice(0, BATCH_SIZE);
    if (this.isSending || !commands[0]) return;
    this.isSending = true;
    const sentAt = Date.now();
    const { isDelayed } = this;
    const batch = { hostId: null, commands, isDelayed };
    const answer = await callServer("POST", `${this.table.path}/commands`, batch, this.feed.accountId);
    this.isSending = false;
    if (typeof answer === "string") {
      const isStale = answer === "superseded" && this.feed.clock.now() - commands[0].at > HANDOVER_MS;
      if (isStale || answer === "gone" || answer === "rejected") this.forget(this.pending);
      this.isDelayed = this.pending.length > 0;
      this.failure = this.pending.length > 0 || answer === "rejected" ? answer : null;
      setTimeout(() => void this.flush(), RETRY_MS);
      return this.onChange();
    }
    this.feed.clock.sample(answer.now, sentAt);
    this.feed.expect(this.table.id, Math.max(...answer.answers.map(({ version }) => version)));
    this.forget(commands);
    this.failure = null;
    this.isDelayed &&= this.pending.length > 0;
    // Whoever was told that a guess was still on its way must also hear that it came too late.
    const isNews = (refusal: Refusal, index: number): boolean =>
      !OVERTAKEN.includes(refusal) ||
      (isDelayed && refusal === "turnOver" && commands[index]?.command.type === "guess");
    const told = answer.answers.find(({ refusal }, index) => refusal && isNews(refusal, index));
    this.onChange(told?.refusal ?? undefined);
    return this.flush();
  }

  private forget(taps: Envelope[]): void {
    this.pending = this.pending.filter((tap) => !taps.includes(tap));
    forgetTaps(this.table.path, taps);
  }
}
