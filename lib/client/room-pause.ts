import { MINUTE } from "@/lib/engine/clock";
import { readStored, writeStored } from "./storage";
import { callServer } from "./table-api";

const RETRY_MS = 1000;
/** An older order is dropped, because the lesson has moved on and a sudden pause or restart would confuse the class. */
const FRESH_MS = 10 * MINUTE;

interface Order {
  command: "pause" | "resume";
  /** When the order was given, by the device's clock. */
  at: number;
}

/** Sends the referee's last "Pause all" or "Go on" until the server has it, through an outage or a reload. */
export class RoomPause {
  private order: Order | null = null;
  private hasFailed = false;
  private isSending = false;
  private isStarted = false;
  private readonly listeners = new Set<() => void>();
  private readonly key: string;

  constructor(
    private readonly gameId: string,
    private readonly accountId?: string,
  ) {
    this.key = `hat-pause:${gameId}`;
  }

  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Whether an order has failed to arrive, and is being sent again. */
  isStuck = (): boolean => this.hasFailed;

  /** Sends any order that an earlier page left unsent. Returns a function that stops the sending. */
  start(): () => void {
    this.isStarted = true;
    this.order = readStored<Order>(this.key);
    void this.flush();
    return () => {
      this.isStarted = false;
    };
  }

  send(command: Order["command"]): void {
    this.keep({ command, at: Date.now() });
    void this.flush();
  }

  private keep(order: Order | null): void {
    this.order = order;
    writeStored(this.key, order);
  }

  private report(hasFailed: boolean): void {
    this.hasFailed = hasFailed;
    for (const listener of [...this.listeners]) listener();
  }

  private async flush(): Promise<void> {
    if (this.isSending || !this.isStarted) return;
    if (this.order && Date.now() - this.order.at > FRESH_MS) this.keep(null);
    const { order } = this;
    if (!order) return this.report(false);
    this.isSending = true;
    const action = { type: "all", command: order.command } as const;
    const answer = await callServer("POST", `/api/games/${this.gameId}/room`, action, this.accountId);
    if (answer === "offline" || answer === "signedOut") {
      this.report(true);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    } else if (this.order === order) this.keep(null);
    this.isSending = false;
    return this.flush();
  }
}
