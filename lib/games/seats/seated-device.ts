import type { Device } from "@/lib/access/device";
import { Prisma } from "@/lib/db/generated/client";
import { actorsRefusal, startsClock, type Actor } from "@/lib/engine/rights";
import { isPresent } from "@/lib/engine/sides";
import type { State } from "@/lib/engine/state";
import { notFound } from "@/lib/problem";
import { FULL_TRUST, type Trust } from "../store/apply-batch";
import type { Room } from "./room";

/** A device cannot win time by dating its taps further back than a slow network explains. */
const BACKDATE_MS = 5000;

/** A student's device that has been let into an open game. */
export interface SeatedDevice {
  player: number | null;
  tableNumber: number | null;
  isPaused: boolean;
  isAtTables: boolean;
}

/** SQL that reads the device's `SeatedDevice` inside a query on `"Table" t`, which saves a query of its own. */
export function seatedDeviceSql(device: Device | undefined): Prisma.Sql {
  if (!device) return Prisma.sql`NULL::json`;
  return Prisma.sql`(
    SELECT json_build_object('player', s.player, 'tableNumber', s."tableNumber", 'isPaused', g."isPaused",
      'isAtTables', EXISTS (SELECT FROM "Table" WHERE "gameId" = g.id AND number = 1))
    FROM "Seat" s JOIN "Game" g ON g.id = s."gameId"
    WHERE s."gameId" = t."gameId" AND s.device = ${device.key} AND s.status = 'seated' AND s.kind <> 'remote'
      AND g."openUntil" > ${new Date().toISOString()}::text::timestamp)`;
}

/** Reads the device's `SeatedDevice` from a room that is already in memory. */
export function seatedDeviceIn({ seats, openUntil, facts }: Room, { key }: Device): SeatedDevice | null {
  const seat = seats.find((it) => it.device === key && it.status === "seated" && it.kind !== "remote");
  if (!seat || (openUntil?.getTime() ?? 0) <= Date.now()) return null;
  const { player, tableNumber } = seat;
  return { player, tableNumber, isPaused: facts.isPaused, isAtTables: facts.tableCount > 1 };
}

export function sitsAt(
  { player, tableNumber }: Pick<SeatedDevice, "player" | "tableNumber">,
  table: { number: number; state: State },
): boolean {
  return player === null ? tableNumber === table.number : isPresent(table.state, player);
}

export function refereeTrust(isAllPaused: boolean): Trust {
  return {
    ...FULL_TRUST,
    veto: (_, command) => (isAllPaused && startsClock(command) ? "allPaused" : undefined),
  };
}

export function seatTrust(seated: SeatedDevice | null, number: number): Trust {
  if (!seated) throw notFound();
  const actor: Actor = { kind: "seat", player: seated.player, isAtTables: seated.isAtTables };
  return {
    backdateMs: BACKDATE_MS,
    actor,
    veto(state, command) {
      if (!sitsAt(seated, { number, state })) return "notYours";
      // A guess that was on its way when the teacher stopped the room still counts.
      if (!seated.isPaused || ["timeUp", "guess"].includes(command.type)) return undefined;
      return actorsRefusal(state, command, actor, Date.now()) ?? "allPaused";
    },
  };
}
