import type { Refusal, TableCommand } from "@/lib/game/commands";
import { BATCH_SIZE, type BatchAnswer, type Envelope } from "../protocol";
import type { LiveFeed } from "./live-feed";
import { randomId } from "./random-id";
import { callServer, type Failure } from "./table-api";

const RETRY_MS = 700;
/** Long enough for the teacher's screen to hand the table over. */
const HANDOVER_MS = 5000;
/** Someone else was quicker, or the clock was. The next frame says all there is to say. */
const OVERTAKEN: Refusal[] = ["wordOver", "turnOver", "notNow", "alreadyMarked", "timeNotUp", "gameOver"];
/** Sending these twice means twice. */
const REPEATABLE: TableCommand["type"][] = ["adjust", "addTime"];

/** Sends commands to a table that the server runs: in order, one batch at a time, until each is answered. */
export class Outbox {
  pending: Envelope[] = [];
  failure: Failure | null = null;
  private isSending = false;

  constructor(
    private readonly table: { id: string; path: string },
    private readonly feed: Pick<LiveFeed, "clock" | "expect">,
    private readonly onChange: (refusal?: Refusal) => void,
  ) {}

  send(command: TableCommand): void {
    const text = JSON.stringify(command);
    const isRepeat = this.pending.some((it) => JSON.stringify(it.command) === text);
    if (isRepeat && !REPEATABLE.includes(command.type)) return;
    this.pending = [...this.pending, { id: randomId(), at: this.feed.clock.now(), command }];
    this.onChange();
    void this.flush();
  }

  private async flush(): Promise<void> {
    const commands = this.pending.slice(0, BATCH_SIZE);
    if (this.isSending || !commands[0]) return;
    this.isSending = true;
    const sentAt = Date.now();
    const answer = await callServer<BatchAnswer>(`${this.table.path}/commands`, { hostId: null, commands });
    this.isSending = false;
    if (typeof answer === "string") {
      const isStale = answer === "superseded" && this.feed.clock.now() - commands[0].at > HANDOVER_MS;
      if (isStale || answer === "gone" || answer === "rejected") this.pending = [];
      this.failure = this.pending.length > 0 || answer === "rejected" ? answer : null;
      setTimeout(() => void this.flush(), RETRY_MS);
      return this.onChange();
    }
    this.feed.clock.sample(answer.now, sentAt);
    this.feed.expect(this.table.id, Math.max(...answer.answers.map(({ version }) => version)));
    this.pending = this.pending.slice(commands.length);
    this.failure = null;
    this.onChange(
      answer.answers.flatMap(({ refusal }) => refusal ?? []).find((it) => !OVERTAKEN.includes(it)),
    );
    return this.flush();
  }
}
