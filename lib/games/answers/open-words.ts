// The server's own part in a word that everyone answers: it counts, gives the app's clues, and ends the word.
import { randomUUID } from "node:crypto";
import { db } from "@/lib/db/client";
import { elapsed, hasBegun } from "@/lib/engine/clock";
import type { Command } from "@/lib/engine/commands";
import type { Count } from "@/lib/engine/counts";
import { formatOf } from "@/lib/engine/format-of";
import { closesAt } from "@/lib/engine/playing";
import { APP_CLUE_MS, answersPrivately } from "@/lib/engine/private-answers";
import { isAppExplaining, isLive, type State } from "@/lib/engine/state";
import type { LiveTable, Room } from "../seats/room";
import { FULL_TRUST, applyBatch } from "../store/apply-batch";
import { saveTable } from "../store/save-table";
import { changeTable } from "../store/tables";
import { IS_FINAL } from "./answer-rows";
import { appClues } from "./app-clues";
import type { AskedWord } from "./question";

/** The players who have answered a table's word in play. */
export interface Answered extends AskedWord {
  tableId: string;
  tried: number[];
  right: number[];
  done: number[];
}

/** The word whose clock is running, or counting down to its start. */
export function wordInPlay({ turn }: State): AskedWord | undefined {
  const last = turn?.phase === "playing" && turn.clock.since !== null ? turn.showings.at(-1) : undefined;
  return turn && last ? { turn: turn.number, showing: turn.showings.length - 1, slip: last.slip } : undefined;
}

/** Whether the server runs this table, and its class is answering a word for points. */
export function isBeingAnswered({ state, hostId }: LiveTable, now: number): boolean {
  if (hostId !== null || !isLive(state) || !formatOf(state.rules).hasPrivateAnswers) return false;
  return !!wordInPlay(state) && hasBegun(state.turn.clock, now) && now < (closesAt(state) ?? Infinity);
}

/** It takes one query, however many tables there are. */
export function readAnswered(tables: LiveTable[]): Promise<Answered[]> {
  const words = tables.map(({ id, state }) => ({ tableId: id, ...wordInPlay(state) }));
  return db().$queryRaw<Answered[]>`
    SELECT w.*, a.* FROM jsonb_to_recordset(${JSON.stringify(words)}::text::jsonb)
      AS w("tableId" text, turn int, showing int, slip int),
    LATERAL (
      SELECT coalesce(json_agg(DISTINCT player), '[]') AS tried,
        coalesce(json_agg(player) FILTER (WHERE result = 'right'), '[]') AS "right",
        coalesce(json_agg(player) FILTER (WHERE ${IS_FINAL}), '[]') AS done
      FROM "PrivateAnswer" JOIN "Participant" p ON p.id = "participantId"
      WHERE ("tableId", turn, showing, slip) = (w."tableId", w.turn, w.showing, w.slip)) a`;
}

export interface Progress extends Count {
  isEveryoneDone: boolean;
}

/** How far the class is with the word in play. No one waits for a student whose device is offline. */
export function progressOf(
  room: Room,
  { state }: LiveTable,
  offline: ReadonlySet<string>,
  answered: Answered | undefined,
): Progress {
  const word = wordInPlay(state);
  const isSameWord = (["turn", "showing", "slip"] as const).every((it) => answered?.[it] === word?.[it]);
  const { tried = [], right = [], done = [] } = (isSameWord && answered) || {};
  const online = room.seats.flatMap(({ id, status, player }) =>
    status === "seated" && !offline.has(id) ? (player ?? []) : [],
  );
  const isGuessing = (player: number): boolean => !!state.turn && answersPrivately(state, state.turn, player);
  const asked = [...new Set([...online, ...tried])].filter(isGuessing);
  const awaited = asked.filter((player) => online.includes(player) && !done.includes(player));
  return {
    right: right.filter(isGuessing).length,
    asked: asked.length,
    isEveryoneDone: done.some(isGuessing) && awaited.length === 0,
  };
}

/** What the server must do next about the word in play, if anything. */
export function dueCommand(room: Room, { state }: LiveTable, progress: Progress): Command | undefined {
  const word = wordInPlay(state);
  const showing = state.turn?.showings.at(-1);
  if (!word || !showing || !state.turn) return undefined;
  if (progress.isEveryoneDone) return { type: "endTurn", turn: word.turn };
  const number = (showing.hints ?? 0) + 1;
  const isDue =
    isAppExplaining(state.turn) &&
    elapsed(state.turn.clock, Date.now()) - showing.fromMs >= number * APP_CLUE_MS &&
    number < appClues(room.gameText, word.slip).length;
  return isDue ? { type: "hint", turn: word.turn, showing: word.showing, number } : undefined;
}

/** It does nothing if the table has moved on, as it has when another instance was quicker. */
export function runDueCommand({ id, version }: LiveTable, command: Command): Promise<void> {
  return changeTable(id, async (tx, table) => {
    if (table.version !== version || table.hostId !== null) return;
    const change = await applyBatch(tx, table, [{ id: randomUUID(), at: Date.now(), command }], FULL_TRUST);
    if (change.after !== change.before) await saveTable(tx, change);
  });
}
