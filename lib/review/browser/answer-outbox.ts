import { DAY_MS } from "@/lib/durations";
import { ANSWERS_AT_ONCE, type ReviewAnswer } from "../answer";

/** The number is the version of what is stored under it. */
const PREFIX = "hat-answer-1:";
/**
 * An answer that was refused because the student's code was replaced is kept this long, in case they sign in again.
 */
const REFUSED_KEPT_MS = 30 * DAY_MS;

interface Waiting {
  ticket: string;
  answer: ReviewAnswer;
}

/** Resolves to the status of the server's own answer, or rejects if none came. */
export type Deliver = (ticket: string, answers: ReviewAnswer[]) => Promise<number>;

function parse(text: string | null): Waiting[] {
  try {
    const value = JSON.parse(text ?? "") as Partial<Waiting> | null;
    return typeof value?.ticket === "string" && typeof value.answer?.id === "string"
      ? [value as Waiting]
      : [];
  } catch {
    return [];
  }
}

/**
 * Answers on their way to the server. Each has a key of its own in the browser's storage, so two tabs cannot
 * overwrite each other's, and it stays there until the server has said that it has it.
 */
export class AnswerOutbox {
  /** Holds answers in memory when the browser's storage is full or switched off. */
  private readonly unstored = new Map<string, Waiting>();
  private readonly refused = new Set<string>();
  private sending: Promise<boolean> = Promise.resolve(true);

  constructor(
    private readonly storage: () => Storage,
    private readonly deliver: Deliver,
  ) {}

  add(ticket: string, answer: ReviewAnswer): void {
    try {
      this.storage().setItem(PREFIX + answer.id, JSON.stringify({ ticket, answer }));
    } catch {
      this.unstored.set(answer.id, { ticket, answer });
    }
  }

  /** How many answers wait for a connection. */
  size(): number {
    return this.waiting().filter(({ ticket }) => !this.refused.has(ticket)).length;
  }

  /** Whether the server turned this ticket's answers away when they were last sent. */
  isRefused(ticket: string): boolean {
    return this.refused.has(ticket);
  }

  /** Sends every waiting answer, whichever student gave it. Returns false if the server could not be reached. */
  flush(): Promise<boolean> {
    return (this.sending = this.sending.then(() => this.sendAll()));
  }

  private waiting(): Waiting[] {
    let stored: Waiting[] = [];
    try {
      const storage = this.storage();
      const keys = Array.from({ length: storage.length }, (_, at) => storage.key(at) ?? "");
      stored = keys.filter((key) => key.startsWith(PREFIX)).flatMap((key) => parse(storage.getItem(key)));
    } catch {
      // Without storage, only the answers in memory are waiting.
    }
    return [...stored, ...this.unstored.values()].sort((a, b) => a.answer.at - b.answer.at);
  }

  private remove({ id }: ReviewAnswer): void {
    if (!this.unstored.delete(id)) this.storage().removeItem(PREFIX + id);
  }

  private async sendAll(): Promise<boolean> {
    const waiting = this.waiting();
    for (const ticket of new Set(waiting.map((it) => it.ticket))) {
      const answers = waiting.filter((it) => it.ticket === ticket).map(({ answer }) => answer);
      while (answers.length > 0) {
        const batch = answers.splice(0, ANSWERS_AT_ONCE);
        const status = await this.deliver(ticket, batch).catch(() => undefined);
        if (status === undefined || status >= 500) return false;
        if (status === 200) this.refused.delete(ticket);
        else this.refused.add(ticket);
        for (const answer of batch) {
          if (status === 200 || answer.at < Date.now() - REFUSED_KEPT_MS) this.remove(answer);
        }
      }
    }
    return true;
  }
}
