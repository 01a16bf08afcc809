import { randomUUID } from "node:crypto";
import { db } from "@/lib/db/client";
import { Prisma, type Table } from "@/lib/db/generated/client";
import type { Command } from "@/lib/engine/commands";
import { leave } from "@/lib/engine/roster";
import type { Support } from "@/lib/engine/rules";
import { isPresent, least, presentIn, sideOf } from "@/lib/engine/sides";
import type { State } from "@/lib/engine/state";
import { Problem } from "@/lib/problem";
import { FULL_TRUST, applyBatch } from "./apply-batch";
import { wakeWatcher } from "./change-signal";
import { saveTable } from "./save-table";
import { readState } from "./stored-state";

// The server makes these commands itself. Callers must already have checked access to the game.

type ParsedTable = Omit<Table, "state"> & { state: State };
type Move = [table: ParsedTable, command: Command];

/**
 * Applies the moves that `decide` picks to the tables that the server runs. With `isReseating`, one refusal cancels
 * them all and they cannot be undone, because an undo at one table would leave a student at two tables or at none.
 */
async function commandTables(
  gameId: string,
  decide: (tables: ParsedTable[]) => Move[],
  isReseating = false,
): Promise<void> {
  await db().$transaction(async (tx) => {
    const rows = await tx.$queryRaw<Table[]>`
      SELECT * FROM "Table" WHERE "gameId" = ${gameId} AND "hostId" IS NULL ORDER BY number FOR UPDATE`;
    for (const [table, command] of decide(rows.map((row) => ({ ...row, state: readState(row) })))) {
      const change = await applyBatch(tx, table, [{ id: randomUUID(), at: Date.now(), command }], FULL_TRUST);
      if (!change.log[0]?.refusal) await saveTable(tx, change);
      else if (isReseating) throw new Problem("play:problem.cannotMove", {}, 409);
      const where = { tableId: table.id, snapshot: { not: Prisma.DbNull } };
      if (isReseating) await tx.command.updateMany({ where, data: { snapshot: Prisma.DbNull } });
    }
  });
  wakeWatcher();
}

export const FOR_ALL = ["pause", "resume", "endPreview", "finish"] as const;

export function commandAll(gameId: string, type: (typeof FOR_ALL)[number]): Promise<void> {
  return commandTables(gameId, (tables) =>
    tables.flatMap((table): Move[] => {
      const { turn } = table.state;
      if (!turn) return [];
      return [[table, type === "pause" || type === "resume" ? { type, turn: turn.number } : { type }]];
    }),
  );
}

/** Finished tables are switched too, since they may play on. */
export function setSupportOfAll(gameId: string, support: Support): Promise<void> {
  return commandTables(gameId, (tables) => {
    if (tables.length === 0) throw new Problem("play:problem.noSupportSwitch", {}, 409);
    return tables.map((table): Move => [table, { type: "setSupport", support }]);
  });
}

function cannotSpare(state: State, player: number): boolean {
  return !!state.turn && isPresent(state, player) && leave(state, player, state.at) === "tooFewPlayers";
}

/** Refuses if a table would finish without one of these players, so that a page can ask first. */
export async function checkCanSpare(gameId: string, players: number[]): Promise<void> {
  const tables = await db().table.findMany({ where: { gameId } });
  if (tables.some((table) => players.some((player) => cannotSpare(readState(table), player))))
    throw new Problem("play:problem.endsTable", {}, 409);
}

/**
 * Moves a player to another table, or out of the game if `number` is null. Their points stay where they were won. A
 * table left with too few students finishes; without `mayFinish` the move is refused, so that a page can ask first.
 */
export function movePlayer(
  gameId: string,
  player: number,
  number: number | null,
  mayFinish = true,
): Promise<void> {
  return commandTables(
    gameId,
    (tables) => {
      if (number !== null && !tables.some((it) => it.number === number))
        throw new Problem("play:problem.cannotMove", {}, 409);
      return tables.flatMap((table): Move[] => {
        const [isHere, isWanted] = [isPresent(table.state, player), table.number === number];
        if (isHere === isWanted) return [];
        if (isWanted) return [[table, { type: "join", player }]];
        if (!mayFinish && cannotSpare(table.state, player))
          throw new Problem("play:problem.endsTable", {}, 409);
        return [[table, { type: "withdraw", player }]];
      });
    },
    true,
  );
}

/** A student who takes a seat and is at no table goes back to their own, or joins the smallest. */
export function seatLateArrival(gameId: string, player: number): Promise<void> {
  return commandTables(gameId, (tables) => {
    if (tables.some(({ state }) => isPresent(state, player))) return [];
    const playing = tables.filter(({ state }) => state.turn);
    const table =
      playing.find(({ state }) => sideOf(state, player) !== undefined) ??
      least(playing, ({ state }) => state.sides.flatMap((_, side) => presentIn(state, side)).length);
    return table ? [[table, { type: "join", player }]] : [];
  });
}

/** Takes a late arrival out of the game again, unless they have explained a word and so are really in the room. */
export function unseatLateArrival(gameId: string, player: number): Promise<void> {
  return commandTables(gameId, (tables) =>
    tables.flatMap((table): Move[] => {
      const hasPlayed = table.state.past.some(
        ({ lineups, showings }) => showings.length > 0 && lineups[0].explainers.includes(player),
      );
      return isPresent(table.state, player) && !hasPlayed ? [[table, { type: "leave", player }]] : [];
    }),
  );
}
