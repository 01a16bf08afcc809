import { randomUUID } from "node:crypto";
import pg from "pg";
import { sharedAdapter } from "@/lib/db/adapter";
import { db } from "@/lib/db/client";
import { serverAddress } from "@/lib/db/server-address";
import { Fault, logError } from "@/lib/log";

/** The triggers of the migration `change_notices` write to it. */
const CHANNEL = "hat_games";
/** A line that has carried no probe for this long is given up. */
const SILENT_MS = 5000;
const RETRY_MS = 5000;
/** An address that has never carried a probe is most likely a pooler's, which will not get better soon. */
const SLOW_RETRY_MS = 60_000;

/** A game has changed. `table` is given if all that changed is that one table reached a version. */
export interface Notice {
  gameId: string;
  table?: { id: string; version: number };
}

function noticeOf(payload: string): Notice {
  const [gameId = "", id, version] = payload.split(" ");
  return { gameId, table: id ? { id, version: Number(version) } : undefined };
}

/**
 * One connection that listens for changes. LISTEN fails silently behind a pooler, and so does a connection that the
 * network has dropped. The line is therefore trusted only while it carries the probes that are sent through the pool.
 */
class NoticeLine {
  private readonly probeChannel = `hat_probe_${randomUUID().replaceAll("-", "")}`;
  private client: pg.Client | undefined;
  private isListening = false;
  private openedAt = 0;
  private provedAt = -Infinity;
  private retryAt = 0;
  private hasEverWorked = false;

  /** `onGap` is called when the line is first proved and when it is lost, since notices may have been missed. */
  constructor(
    private readonly url: string,
    private readonly onNotice: (notice: Notice) => void,
    private readonly onGap: () => void,
  ) {}

  get isProved(): boolean {
    return performance.now() - this.provedAt < SILENT_MS;
  }

  /** Call this every few seconds while notices are wanted. It opens the line, probes it, or gives it up. */
  tend(): void {
    const now = performance.now();
    if (!this.client) return now >= this.retryAt ? this.open() : undefined;
    if (this.isProved || now - this.openedAt < 2 * SILENT_MS) return this.probe();
    this.lose(this.client, new Fault("It carries no notices. DIRECT_URL must not lead through a pooler."));
  }

  close(): void {
    void this.client?.end().catch(() => {});
    this.client = undefined;
    this.isListening = false;
    this.provedAt = -Infinity;
  }

  private open(): void {
    const client = new pg.Client({ ...serverAddress(this.url), connectionTimeoutMillis: SILENT_MS });
    this.client = client;
    this.openedAt = performance.now();
    client.on("error", (error) => this.lose(client, error));
    client.on("notification", ({ channel, payload = "" }) => {
      if (client !== this.client) return;
      if (channel === CHANNEL) return this.onNotice(noticeOf(payload));
      const wasProved = this.isProved;
      this.provedAt = performance.now();
      this.hasEverWorked = true;
      if (!wasProved) this.onGap();
    });
    client
      .connect()
      .then(() => client.query(`LISTEN ${CHANNEL}; LISTEN ${this.probeChannel}`))
      .then(() => {
        if (client !== this.client) return;
        this.isListening = true;
        this.probe();
      })
      .catch((error: unknown) => this.lose(client, error));
  }

  private probe(): void {
    // A probe that cannot be sent is never heard, which is all that matters here.
    if (this.isListening) db().$executeRaw`SELECT pg_notify(${this.probeChannel}, '')`.catch(() => {});
  }

  private lose(client: pg.Client, error: unknown): void {
    if (client !== this.client) return;
    this.close();
    this.retryAt = performance.now() + (this.hasEverWorked ? RETRY_MS : SLOW_RETRY_MS);
    // A line that has worked breaks in everyday ways, such as a frozen instance or a restart of the database.
    if (!this.hasEverWorked) logError("Games are polled, because the direct connection failed", error);
    this.onGap();
  }
}

/** It is undefined unless there is a direct connection to a database server. */
export function noticeLine(onNotice: (notice: Notice) => void, onGap: () => void): NoticeLine | undefined {
  const url = process.env.DIRECT_URL?.trim();
  return url && !sharedAdapter() ? new NoticeLine(url, onNotice, onGap) : undefined;
}
