import type { Transaction } from "@/lib/db/client";
import { Prisma, type Table } from "@/lib/db/generated/client";
import { UNDO_DEPTH, advance, type Timeline } from "@/lib/game/timeline";
import type { Answer, Batch, BatchAnswer, Envelope } from "./protocol";
import type { Referee } from "./referee";
import { asJson } from "./stored-state";
import { HAS_SNAPSHOT, changeTable, checkHost, loggedAnswers, readTimeline } from "./tables";
import { writeAttempts } from "./write-attempts";

/** Applies a batch in order. State, log and attempts are written together or not at all. */
export function runCommands(
  referee: Referee,
  tableId: string,
  { hostId, commands, isLast }: Batch,
): Promise<BatchAnswer> {
  return changeTable(referee, tableId, async (tx, table) => {
    const logged = await loggedAnswers(
      tx,
      tableId,
      commands.map(({ id }) => id),
    );
    const answers = new Map(logged.map((answer) => [answer.id, answer]));
    const fresh = commands.filter(({ id }) => !answers.has(id));
    if (fresh.length > 0) {
      checkHost(table, hostId);
      for (const answer of await applyAll(tx, table, fresh)) answers.set(answer.id, answer);
    }
    if (isLast) await tx.table.updateMany({ where: { id: tableId, hostId }, data: { hostId: null } });
    return { now: Date.now(), answers: commands.flatMap(({ id }) => answers.get(id) ?? []) };
  });
}

async function applyAll(tx: Transaction, table: Table, envelopes: Envelope[]): Promise<Answer[]> {
  const has = (type: string): boolean => envelopes.some(({ command }) => command.type === type);
  // All or none: with only some, an undo could leave a gap between the snapshots that stay and the new ones.
  const before = await readTimeline(tx, table, has("undo") ? UNDO_DEPTH : 0);
  const playerCount = has("join") ? await tx.participant.count({ where: { gameId: table.gameId } }) : 0;
  const now = Date.now();

  let timeline = before;
  const log = new Map<string, Answer & Envelope>();
  for (const { id, command, at: stamped } of envelopes) {
    if (log.has(id)) continue;
    const at = Math.max(timeline.state.at, Math.min(stamped, now));
    const isStranger = command.type === "join" && command.player >= playerCount;
    const next = isStranger ? "notPlaying" : advance(timeline, command, at);
    if (typeof next !== "string") timeline = next;
    log.set(id, {
      id,
      command,
      at,
      version: timeline.version,
      refusal: typeof next === "string" ? next : null,
    });
  }

  const snapshots = new Map(timeline.snapshots.map((snapshot) => [snapshot.version, snapshot]));
  await tx.command.createMany({
    data: [...log.values()].map(({ command, at, ...answer }) => {
      const snapshot = answer.refusal ? undefined : snapshots.get(answer.version);
      return {
        ...answer,
        tableId: table.id,
        at: new Date(at),
        body: asJson(command),
        snapshot: snapshot && asJson(snapshot),
      };
    }),
  });
  if (timeline !== before) await save(tx, table, before, timeline);
  return [...log.values()].map(({ command, ...answer }) => answer);
}

async function save(tx: Transaction, table: Table, before: Timeline, after: Timeline): Promise<void> {
  const { state, version } = after;
  const playedAt = new Date(state.at);
  const finishedAt = state.turn ? null : (table.finishedAt ?? playedAt);
  await tx.table.update({
    where: { id: table.id },
    data: { state: asJson(state), version, playedAt, finishedAt },
    select: { id: true },
  });
  await writeAttempts(tx, table, before.state, state);
  if (finishedAt) await tx.stroke.deleteMany({ where: { tableId: table.id } });

  const undone = before.snapshots.filter((it) => !after.snapshots.includes(it)).map((it) => it.version);
  const withSnapshot = { tableId: table.id, ...HAS_SNAPSHOT };
  const tooOld = await tx.command.findMany({
    where: { ...withSnapshot, version: { notIn: undone } },
    orderBy: { version: "desc" },
    skip: UNDO_DEPTH,
    select: { version: true },
  });
  const dropped = [...undone, ...tooOld.map((it) => it.version)];
  if (dropped.length > 0) {
    await tx.command.updateMany({
      where: { ...withSnapshot, version: { in: dropped } },
      data: { snapshot: Prisma.DbNull },
    });
  }
}
