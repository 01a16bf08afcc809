import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@playwright/test";
import { rowsOf, type SqlRunner } from "../../../lib/db/sql";
import type { CommandAnswer, Envelope } from "../../../lib/engine/protocol/batches";
import { Scenario } from "../../support/scenario";
import { Caller } from "./caller";

const HOST_ID = "laptop.page";
const MARKS = ["guess", "pass", "guess", "foul", "guess"];
const REST_MS = 200;

/** A projector that plays as fast as the server answers. It runs the engine too, as the real one does. */
class BusyHost extends Scenario {
  readonly acknowledged: CommandAnswer[] = [];
  private moves = 0;
  private batches = 0;

  constructor(
    readonly caller: Caller,
    readonly tableId: string,
    timeline,
  ) {
    super(timeline.state);
    this.timeline = timeline;
  }

  private nextMove() {
    if (!this.turn) return "playOn";
    if (this.state.isPreviewing) return "endPreview";
    const { phase, showings } = this.turn;
    if (phase === "playing") return MARKS[showings.length - 1] ?? "endTurn";
    return phase === "review"
      ? "next"
      : this.moves % 5 === 0 && this.state.past.length > 0
        ? "undo"
        : "start";
  }

  /** Where the move is refused, as in a countdown, the teacher gives a point. That would show if it came twice. */
  private nextEnvelope(): Envelope {
    this.now = Date.now();
    this.moves += 1;
    for (const [type, more] of [[this.nextMove()], ["adjust", { side: 0, points: 1 }]]) {
      const command = this.command(type, more);
      if (!this.attempt(type, more)) return { id: randomUUID(), at: this.now, command };
    }
    throw new Error("The engine refused a point");
  }

  async sendBatch() {
    const commands = Array.from({ length: 1 + (this.batches++ % 3) }, () => this.nextEnvelope());
    const send = () =>
      this.caller.post(`/api/tables/${this.tableId}/commands`, { hostId: HOST_ID, commands });
    const { retries } = this.caller;
    const { answers } = await send();
    expect(answers.at(-1)).toMatchObject({ version: this.timeline.version, refusal: null });
    this.acknowledged.push(...answers);
    // The first batch after a fault goes once more, as when it was saved and only its answer was lost.
    if (this.caller.retries > retries) expect((await send()).answers).toEqual(answers);
  }

  /** The log holds each acknowledged command once and no other, and the state and attempts follow from them. */
  async expectKept(database: SqlRunner) {
    const stored = (sql: string) => rowsOf(database, sql, [this.tableId]);
    expect(await stored(`SELECT id, version FROM "Command" WHERE "tableId" = $1 ORDER BY version`)).toEqual(
      this.acknowledged.map(({ id }, index) => ({ id, version: index + 1 })),
    );
    expect(
      await stored(
        `SELECT state || jsonb_build_object('past', past) AS state, version FROM "Table" WHERE id = $1`,
      ),
    ).toEqual([{ state: JSON.parse(JSON.stringify(this.state)), version: this.acknowledged.length }]);
    expect(
      await stored(
        `SELECT turn, showing, outcome::text FROM "Attempt" WHERE "tableId" = $1 ORDER BY turn, showing`,
      ),
    ).toEqual(this.attempts().map(({ turn, showing, outcome }) => ({ turn, showing, outcome })));
  }
}

async function tableOf(caller: Caller, gameId: string) {
  return /tableIds?\\":\[?\\"([\da-f-]{36})/.exec(await caller.text("GET", `/screen/${gameId}`))![1]!;
}

/**
 * Several games at once, until `stop`. They play flat out during `progress` and just after it, which is when a test
 * causes its fault. Otherwise they rest between batches, and leave the processor to what the test is waiting for.
 */
export async function busyHosts(origin: string, count: number) {
  const abandon = new AbortController();
  const guest = new Caller(origin, abandon.signal);
  const demo = await guest.post("/api/demo");
  const hosts: BusyHost[] = [];
  while (hosts.length < count) {
    const tableId = await tableOf(guest, (await guest.post(`/api/games/${demo.id}/again`)).id);
    const caller = new Caller(guest, abandon.signal);
    const { granted } = await caller.post(`/api/tables/${tableId}/host`, {
      hostId: HOST_ID,
      force: true,
      queued: [],
    });
    hosts.push(new BusyHost(caller, tableId, granted.timeline));
  }
  let isPlaying = true;
  let hurryUntil = 0;
  const playing = Promise.all(
    hosts.map(async (host) => {
      while (isPlaying) {
        await host.sendBatch();
        if (Date.now() > hurryUntil) await sleep(REST_MS);
      }
    }),
  );
  playing.catch(() => {});
  const counts = () => hosts.map(({ acknowledged }) => acknowledged.length);
  return {
    hosts,
    total: () => counts().reduce((sum, count) => sum + count),
    /** Until every game has had this many more commands acknowledged. */
    async progress(commands: number) {
      const before = counts();
      const least = () => Math.min(...counts().map((count, index) => count - before[index]!));
      hurryUntil = Infinity;
      await Promise.race([playing, expect.poll(least, { intervals: [20] }).toBeGreaterThanOrEqual(commands)]);
      hurryUntil = Date.now() + 1000;
    },
    async stop() {
      isPlaying = false;
      await playing;
    },
    abandon: () => abandon.abort(),
  };
}
