import type { Refusal, TableCommand } from "@/lib/engine/commands";
import type { CommandAnswer, Envelope } from "@/lib/engine/protocol/batches";
import { advance, type Timeline } from "@/lib/engine/timeline";
import { randomId } from "./random-id";
import type { StoredQueue } from "./stored-queue";

function applyAll(timeline: Timeline, envelopes: Envelope[]): Timeline {
  return envelopes.reduce((before, { command, at }) => {
    const next = advance(before, command, at);
    return typeof next === "string" ? before : next;
  }, timeline);
}

/** The host's two copies of the game: as the server has confirmed it, and with the commands not yet sent. */
export class HostQueue {
  current: Timeline;

  constructor(
    public confirmed: Timeline,
    public pending: Envelope[] = [],
  ) {
    this.current = applyAll(confirmed, pending);
  }

  /** Applies a command to the local game at once, and queues it. A command that the engine refuses is never sent. */
  push(command: TableCommand, at: number): Refusal | undefined {
    const next = advance(this.current, command, at);
    if (typeof next === "string") return next;
    this.current = next;
    this.pending = [...this.pending, { id: randomId(), at, command }];
    return undefined;
  }

  /** Returns false if the server's game has turned out different from this one. */
  confirm(answers: CommandAnswer[]): boolean {
    const byId = new Map(answers.map((answer) => [answer.id, answer]));
    const accepted = this.pending.flatMap((envelope) => {
      const answer = byId.get(envelope.id);
      return answer && !answer.refusal ? { ...envelope, at: answer.at } : [];
    });
    this.confirmed = applyAll(this.confirmed, accepted);
    this.pending = this.pending.filter(({ id }) => !byId.has(id));
    this.current = applyAll(this.confirmed, this.pending);
    return answers.every(({ version }) => version <= this.confirmed.version);
  }
}

/** Leaves out the commands that only work the clock, since no one misses a pause or a buzzer. */
export function countMoves(envelopes: Envelope[]): number {
  return envelopes.filter(({ command }) => !["pause", "resume", "timeUp", "stepClock"].includes(command.type))
    .length;
}

/**
 * Sorts out the commands that an earlier page left. They still apply only if the server's game has moved by
 * nothing but those of them that arrived. Otherwise they are superseded: reported, never merged.
 */
export function reconcile(
  stored: Pick<StoredQueue, "version" | "pending"> | null,
  answers: CommandAnswer[],
  serverVersion: number | undefined,
): { pending: Envelope[]; superseded: number } {
  const arrived = new Set(answers.map(({ id }) => id));
  const unsent = stored?.pending.filter(({ id }) => !arrived.has(id)) ?? [];
  const expected = (stored?.version ?? 0) + answers.filter(({ refusal }) => !refusal).length;
  if (serverVersion === expected) return { pending: unsent, superseded: 0 };
  return { pending: [], superseded: countMoves(unsent) };
}
