import type { Transaction } from "@/lib/db/client";
import { Prisma } from "@/lib/db/generated/client";
import { attemptsOf } from "@/lib/engine/attempts";
import type { CommandAnswer, Envelope } from "@/lib/engine/protocol/batches";
import { closedTurns } from "@/lib/engine/state";
import { UNDO_DEPTH, type Timeline } from "@/lib/engine/timeline";
import { notFound } from "@/lib/problem";
import { attemptRows, type Keys } from "./attempt-rows";
import { storedState } from "./stored-state";

export interface TableChange {
  table: { id: string; gameId: string; hostId: string | null; revision?: number; keys?: Keys };
  before: Timeline;
  after: Timeline;
  log: (CommandAnswer & Envelope)[];
}

// Each function below builds one step of a single SQL statement. No step has any effect unless the first, `saved`,
// updated the table's row.

function json(value: unknown): Prisma.Sql {
  return Prisma.sql`${JSON.stringify(value)}::text::jsonb`;
}

/**
 * Adds new turns to the past, and writes it whole only if an old one has changed. It notes over which versions turns
 * were only added, so that a reader can keep those it has. An earlier release leaves no such note, which ends the run.
 */
function pastFields({ before, after }: TableChange): Prisma.Sql {
  const [old, past] = [before.state.past, after.state.past];
  const isOnlyAdded = old === past || old.every((turn, index) => turn === past[index]);
  const upToNow = Prisma.sql`"onlyAddedTo" = ${after.version}`;
  if (!isOnlyAdded) return Prisma.sql`past = ${json(past)}, "onlyAddedFrom" = ${after.version}, ${upToNow}`;
  const added =
    past.length > old.length ? Prisma.sql`past = past || ${json(past.slice(old.length))},` : Prisma.empty;
  return Prisma.sql`${added}
    "onlyAddedFrom" = CASE WHEN "onlyAddedTo" = version THEN "onlyAddedFrom" ELSE version END, ${upToNow}`;
}

function logCommands({ after, log }: TableChange): Prisma.Sql {
  const snapshots = new Map(after.snapshots.map((snapshot) => [snapshot.version, snapshot]));
  const rows = log.map(({ command, at, ...answer }) => ({
    ...answer,
    at: new Date(at),
    body: command,
    snapshot: answer.refusal ? null : snapshots.get(answer.version),
  }));
  return Prisma.sql`, logged AS (
    INSERT INTO "Command" ("tableId", id, version, at, body, refusal, snapshot)
    SELECT saved.id, c.id, c.version, c.at, c.body, c.refusal, c.snapshot
    FROM saved, jsonb_populate_recordset(NULL::"Command", ${json(rows)}) c)`;
}

/** Clears the snapshots that were undone, and those too old for undo to reach. */
function dropSnapshots({ table, before, after }: TableChange): Prisma.Sql {
  const undone = before.snapshots.filter((it) => !after.snapshots.includes(it)).map((it) => it.version);
  const added = after.snapshots.filter((it) => !before.snapshots.includes(it)).length;
  if (undone.length + added === 0) return Prisma.empty;
  // The limit ends the search at the oldest snapshot, so that it does not go through the whole log.
  return Prisma.sql`, dropped AS (
    UPDATE "Command" SET snapshot = NULL FROM saved
    WHERE "tableId" = ${table.id} AND snapshot IS NOT NULL AND version = ANY(${undone}::int[] || array(
      SELECT version FROM "Command"
      WHERE "tableId" = ${table.id} AND snapshot IS NOT NULL AND version <> ALL(${undone}::int[])
      ORDER BY version DESC OFFSET ${UNDO_DEPTH - added} LIMIT ${added})))`;
}

async function readKeys(tx: Transaction, gameId: string, slips: number[]): Promise<Keys> {
  const [keys] = await tx.$queryRaw<Keys[]>`
    SELECT "classId",
      to_json(array(SELECT json_build_object('slip', slip, 'wordId', "wordId") FROM "GameWord"
        WHERE "gameId" = g.id AND slip = ANY(${slips}::int[]))) AS words,
      to_json(array(SELECT json_build_object('id', id, 'support', support, 'hasOwnSupport', "hasOwnSupport")
        FROM "Participant" WHERE "gameId" = g.id ORDER BY player)) AS participants
    FROM "Game" g WHERE id = ${gameId}`;
  if (!keys) throw notFound();
  return keys;
}

/**
 * Rewrites attempts from the first changed turn onward, because a correction can change whether a later word had
 * already been revealed.
 */
async function rewriteAttempts(tx: Transaction, { table, before, after }: TableChange): Promise<Prisma.Sql> {
  const [old, turns] = [closedTurns(before.state), closedTurns(after.state)];
  let from = 0;
  while (from < turns.length && old[from] === turns[from]) from++;
  if (from === old.length && from === turns.length) return Prisma.empty;

  const made = turns.slice(from).flatMap((turn) => attemptsOf(after.state, turn));
  const keys =
    table.keys ??
    (await readKeys(
      tx,
      table.gameId,
      made.map(({ slip }) => slip),
    ));
  const { attempts, players } = attemptRows(table, keys, after.state.rules, made);
  // The insert counts the rows of `cleared` only to make Postgres run the delete first.
  return Prisma.sql`, cleared AS (
    DELETE FROM "Attempt" USING saved WHERE "tableId" = ${table.id} AND turn >= ${from} RETURNING 1
  ), attempts AS (
    INSERT INTO "Attempt" SELECT a.* FROM saved, jsonb_populate_recordset(NULL::"Attempt", ${json(attempts)}) a
    WHERE (SELECT count(*) FROM cleared) >= 0
  ), players AS (
    INSERT INTO "AttemptPlayer"
    SELECT p.* FROM saved, jsonb_populate_recordset(NULL::"AttemptPlayer", ${json(players)}) p)`;
}

/**
 * Writes state, log and attempts in one statement, so that all are saved or none. Returns false if the table has
 * changed since it was read.
 */
export async function saveTable(tx: Transaction, change: TableChange): Promise<boolean> {
  const { table, before, after } = change;
  const playedAt = Prisma.sql`${new Date(after.state.at).toISOString()}::text::timestamp`;
  const isOver = after.state.turn === null;
  const fields =
    after === before
      ? Prisma.sql`version = version`
      : Prisma.sql`state = ${json(storedState(after.state).state)}, ${pastFields(change)},
          version = ${after.version}, "playedAt" = ${playedAt},
          "finishedAt" = ${isOver ? Prisma.sql`coalesce("finishedAt", ${playedAt})` : Prisma.sql`NULL`}`;
  const wipe = Prisma.sql`, wiped AS (DELETE FROM "Stroke" USING saved WHERE "tableId" = saved.id)`;
  const isSameRoom =
    table.revision === undefined
      ? Prisma.empty
      : Prisma.sql`AND (SELECT revision FROM "Game" WHERE id = ${table.gameId}) = ${table.revision}`;
  const attempts = await rewriteAttempts(tx, change);
  const rows = await tx.$queryRaw<unknown[]>`
    WITH saved AS (
      UPDATE "Table" SET ${fields}
      WHERE id = ${table.id} AND version = ${before.version} AND "hostId" IS NOT DISTINCT FROM ${table.hostId}::text
        ${isSameRoom}
      RETURNING id
    ) ${logCommands(change)} ${dropSnapshots(change)} ${attempts} ${isOver ? wipe : Prisma.empty}
    SELECT id FROM saved`;
  return rows.length > 0;
}
