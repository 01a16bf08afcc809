import type { Seat } from "@/lib/db/generated/client";
import { isWordOnScreen } from "@/lib/game/format-of";
import type { Support } from "@/lib/game/rules";
import { viewFor } from "@/lib/game/view";
import type { Viewer } from "@/lib/game/view-types";
import { withText } from "../cast";
import type { OwnSeat, TableFrame } from "../frame";
import { holdsHat } from "../room/seat-rights";
import { sitsAt } from "../room/sitting";
import { overviewOf } from "./overview";
import type { LiveTable, Room } from "./room";
import type { LiveGame } from "./watcher";

/** One viewer's frame. Its text is made only if the stamp is new to the stream. */
export interface Draft {
  stamp: string;
  /** The table whose drawing it shows. */
  table: LiveTable | undefined;
  /** The frame's own fields, as JSON without the braces. */
  fields: () => string;
}

/** No player has this number, so the view is that of anyone who does not hold the hat. */
const ONLOOKER: Viewer = { kind: "player", player: -1 };

// The watcher replaces what changes, so a text that is kept with its source is made once for all streams.
const texts = new WeakMap<object, Map<string, string>>();

function once(source: object, key: string, make: () => unknown): string {
  const kept = texts.get(source) ?? new Map<string, string>();
  const text = kept.get(key) ?? JSON.stringify(make());
  texts.set(source, kept.set(key, text));
  return text;
}

function tableText(room: Room, table: LiveTable | undefined, viewer: Viewer, support?: Support): string {
  if (!table) return "null";
  const key = viewer === ONLOOKER ? "onlooker" : `${viewer.kind} ${support}`;
  return once(table, key, (): TableFrame => {
    const { id, number, version, hostId, state } = table;
    const view = withText(viewFor(state, viewer), room.cast);
    return { id, number, version, hostId, view: { ...view, support: support ?? view.support } };
  });
}

function factsText(room: Room): string {
  return once(room, "facts", () => room.facts);
}

function stampOf(table: LiveTable | undefined): string {
  return table ? [table.number, table.version, table.drawing, table.hostId].join(".") : "";
}

/** With no table named, a game's only table. */
export function refereeFrame(game: LiveGame, kind: "screen" | "referee", number: number | null): Draft {
  const { room, tables, offline } = game;
  const table = number === null && tables.length > 1 ? undefined : tables[number ?? 0];
  const moves = tables.reduce((sum, { version }) => sum + version, 0);
  const away = room.seats.reduce((bits, { id }) => 2n * bits + BigInt(offline.has(id)), 0n).toString(36);
  return {
    stamp: [room.revision, moves, away, stampOf(table)].join("_"),
    table,
    fields: () =>
      `"game":${factsText(room)},"table":${tableText(room, table, { kind })},` +
      `"overview":${once(game, "overview", () => overviewOf(game))}`,
  };
}

/** The word goes only to a device that holds the hat, and a student's support level only with it. */
function seatTableText(room: Room, table: LiveTable | undefined, { player }: Seat): string {
  const turn = table?.state.turn;
  if (!table || !turn || !holdsHat(player, turn.lineups)) return tableText(room, table, ONLOOKER);
  const isExplainer = turn.lineups.some(({ explainers }) => player !== null && explainers.includes(player));
  const explainer = (isExplainer ? player : turn.lineups[0].explainers[0]) ?? -1;
  const isForMany = !isExplainer && isWordOnScreen(table.state.rules);
  const support = isForMany ? undefined : room.supports[explainer];
  return tableText(room, table, { kind: "player", player: explainer }, support);
}

function ownSeat(room: Room, seat: Seat, status: OwnSeat["status"]): OwnSeat {
  const { id, kind, player, pairingCode } = seat;
  const planned = room.plan.findIndex((players) => player !== null && players.includes(player));
  return {
    ...{ kind, status, player, pairingCode },
    tableNumber: seat.tableNumber ?? (planned >= 0 && room.plan.length > 1 ? planned : null),
    words: room.suggestions.flatMap(({ seatId, id: wordId, term, verdict }) =>
      seatId === id ? { id: wordId, term, verdict } : [],
    ),
  };
}

/** `number` is the table that a remote has stepped in at. */
export function seatFrame(game: LiveGame, seat: Seat, number: number | null): Draft {
  const { room, tables } = game;
  const isOpen = (room.openUntil?.getTime() ?? 0) > Date.now();
  const status = isOpen || seat.status === "removed" ? seat.status : "closed";
  const own = (): string => `"seat":${once(room, seat.id + status, () => ownSeat(room, seat, status))}`;
  if (status !== "seated") {
    const fields = (): string => `"game":null,"table":null,${own()}`;
    return { stamp: `${room.revision}_${status}`, table: undefined, fields };
  }
  if (seat.kind === "remote") {
    const frame = refereeFrame(game, "referee", number);
    return { ...frame, fields: () => `${frame.fields()},${own()}` };
  }
  // A student who was moved on from a table that had finished is still in its state.
  const candidates = tables.filter((it) => sitsAt(seat, it));
  const table = candidates.find(({ state }) => state.turn) ?? candidates[0];
  return {
    stamp: `${room.revision}_${stampOf(table)}`,
    table,
    fields: () => `"game":${factsText(room)},"table":${seatTableText(room, table, seat)},${own()}`,
  };
}
