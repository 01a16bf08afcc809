import { isDeepStrictEqual } from "node:util";
import { db } from "@/lib/db/client";
import { outsideTransaction } from "@/lib/db/shared-transaction";
import { logError } from "@/lib/log";
import {
  dueCommand,
  isBeingAnswered,
  progressOf,
  readAnswered,
  runDueCommand,
  type Answered,
} from "../answers/open-words";
import { readRoom, readTables, type LiveTable, type Room } from "../seats/room";
import { onGameChanged } from "../store/change-signal";
import { PRESENCE_MS } from "../store/presence-times";
import type { TableChange } from "../store/save-table";
import { exchangePresence } from "./presence";

const CHECK_MS = 200;
/** A game stays watched this long after its last stream, so that the next poll finds it ready. */
const LINGER_MS = 10_000;

/** A game as this instance last saw it. */
export interface LiveGame {
  room: Room;
  /** The tables, in order of number. */
  tables: LiveTable[];
  /** The ids of the seats that have no stream. */
  offline: ReadonlySet<string>;
  /** By table: who has answered its word, where the whole class answers in private. */
  answered?: ReadonlyMap<string, Answered>;
}

export interface Listener {
  /** Called after each change, with null if the game is gone. */
  onChange: (game: LiveGame | null) => void;
  /** This seat counts as online for as long as the listener watches. */
  seatId?: string;
}

interface Watched {
  listeners: Set<Listener>;
  leftAt: number;
  game?: LiveGame;
}

interface Stamp {
  gameId: string;
  revision: number;
  id: string | null;
  version: number;
  drawing: number;
  hostId: string | null;
}

/**
 * Watches games for all the streams of one instance, and runs only while there are any. It polls for changes in one
 * query, because LISTEN and NOTIFY fail silently behind a pooler.
 */
class Watcher {
  readonly games = new Map<string, Watched>();
  private readonly seen = new Set<string>();
  /** The tables for which a command of the server's own is on its way. */
  private readonly commanded = new Set<string>();
  private presenceAt = 0;
  private timer: NodeJS.Timeout | undefined;
  private isChecking = false;
  private isWoken = false;

  watch(gameId: string, listener: Listener): () => void {
    const watched: Watched = this.games.get(gameId) ?? { listeners: new Set(), leftAt: 0 };
    this.games.set(gameId, watched);
    watched.listeners.add(listener);
    if (watched.game) listener.onChange(watched.game);
    else this.wake();
    return () => {
      watched.listeners.delete(listener);
      watched.leftAt = Date.now();
      if (listener.seatId) this.seen.add(listener.seatId);
    };
  }

  publish({ table, after: { state, version } }: TableChange): void {
    const watched = this.games.get(table.gameId);
    const known = watched?.game?.tables.find(({ id }) => id === table.id);
    if (!watched?.game || !known) return this.wake();
    if (version <= known.version) return;
    // A late arrival may be new to the class, and have no name here yet.
    if (Math.max(...state.sides.flat()) >= watched.game.room.gameText.names.length) return this.wake();
    const tables = watched.game.tables.with(known.number, { ...known, state, version });
    this.tell(watched, { ...watched.game, tables });
  }

  wake(): void {
    this.isWoken = this.isChecking;
    if (this.isChecking || this.games.size === 0) return;
    clearTimeout(this.timer);
    this.isChecking = true;
    void outsideTransaction(() => this.check())
      // While the database is away the streams stay open, and catch up when it is back.
      .catch((error: unknown) => logError("The watched games could not be checked", error))
      .finally(() => {
        this.isChecking = false;
        this.timer = setTimeout(() => this.wake(), this.isWoken ? 0 : CHECK_MS).unref();
      });
  }

  private tell(watched: Watched, game: LiveGame | null): void {
    watched.game = game ?? undefined;
    for (const listener of [...watched.listeners]) listener.onChange(game);
  }

  private async check(): Promise<void> {
    for (const [id, { listeners, leftAt }] of this.games) {
      if (listeners.size === 0 && Date.now() - leftAt > LINGER_MS) this.games.delete(id);
    }
    const games = [...this.games];
    const known = new Map(games.flatMap(([, { game }]) => game?.tables.map((it) => [it.id, it]) ?? []));
    const stamps = await db().$queryRaw<Stamp[]>`
      SELECT g.id AS "gameId", g.revision, t.id, t.version, t.drawing, t."hostId"
      FROM "Game" g LEFT JOIN "Table" t ON t."gameId" = g.id WHERE g.id = ANY(${games.map(([id]) => id)}::text[])`;
    const current = new Map(games.flatMap(([, { game }]) => game?.tables.map((it) => [it.id, it]) ?? []));
    const stale = stamps.flatMap(({ id, version, drawing, hostId }) => {
      const table = id === null ? undefined : current.get(id);
      // A commit of this instance may have overtaken the query.
      const isSameVersion = table?.version === version || table?.version !== known.get(id ?? "")?.version;
      return id === null || (isSameVersion && table?.drawing === drawing && table.hostId === hostId)
        ? []
        : id;
    });
    const fresh = new Map(
      (stale.length > 0 ? await readTables(stale, current) : []).map((table) => [table.id, table]),
    );
    // One game that cannot be read must not hold up the others.
    await Promise.all(
      games.map(([id, watched]) =>
        this.refresh(
          id,
          watched,
          stamps.filter(({ gameId }) => gameId === id),
          fresh,
          current,
        ).catch((error: unknown) => logError("A watched game could not be read", error)),
      ),
    );
    await this.checkAnswers();
    // The difference is negative after the clock has been set back.
    if (Math.abs(Date.now() - this.presenceAt) >= PRESENCE_MS) await this.checkPresence();
  }

  private async refresh(
    id: string,
    watched: Watched,
    stamps: Stamp[],
    fresh: Map<string, LiveTable>,
    asked: Map<string, LiveTable>,
  ): Promise<void> {
    const read = stamps.flatMap((stamp) => fresh.get(stamp.id ?? "") ?? []);
    const before = watched.game?.room;
    const hasUnnamedPlayer = read.some(
      ({ state }) => Math.max(...state.sides.flat()) >= (before?.gameText.names.length ?? 0),
    );
    const isSameRoom = before !== undefined && before.revision === stamps[0]?.revision && !hasUnnamedPlayer;
    if (isSameRoom && read.length === 0) return;
    const room = isSameRoom ? before : await readRoom(id, before);
    if (!room) {
      this.games.delete(id);
      return this.tell(watched, null);
    }

    const tables = [...(watched.game?.tables ?? [])];
    for (const table of read) {
      const latest = tables[table.number];
      const isOvertaken = latest && latest !== asked.get(table.id) && latest.version > table.version;
      tables[table.number] = isOvertaken ? { ...table, state: latest.state, version: latest.version } : table;
    }
    // The game started between reading its tables and reading its room. The next check reads both afresh.
    if (tables.filter(Boolean).length !== room.facts.tableCount) return;
    this.tell(watched, { offline: new Set(), ...watched.game, room, tables });
  }

  /** Answers wake nothing. They are counted once a check, so thirty of them make one or two frames. */
  private async checkAnswers(): Promise<void> {
    const followed = [...this.games.values()].filter(({ listeners }) => listeners.size > 0);
    const openIn = (game?: LiveGame): LiveTable[] =>
      game?.tables.filter((table) => isBeingAnswered(table, Date.now())) ?? [];
    const tables = followed.flatMap(({ game }) => openIn(game));
    if (tables.length === 0) return;
    const rows = await readAnswered(tables);
    for (const watched of followed) {
      const { game } = watched;
      const own = rows.filter(({ tableId }) => game?.tables.some(({ id }) => id === tableId));
      if (!game || own.length === 0) continue;
      const answered = new Map(own.map((row) => [row.tableId, row]));
      if (!isDeepStrictEqual(answered, game.answered)) this.tell(watched, { ...game, answered });
      for (const table of openIn(game)) {
        const progress = progressOf(game.room, table, game.offline, answered.get(table.id));
        const command = dueCommand(game.room, table, progress);
        if (!command || this.commanded.has(table.id)) continue;
        this.commanded.add(table.id);
        // It is not awaited, because one table's lock must not hold up every game.
        void runDueCommand(table, command)
          .catch((error: unknown) => logError("A word could not be moved on", error))
          .finally(() => this.commanded.delete(table.id));
      }
    }
  }

  private async checkPresence(): Promise<void> {
    this.presenceAt = Date.now();
    const withSeats = [...this.games].filter(([, { game }]) => game?.room.seats.length);
    if (withSeats.length === 0) return;
    const open = withSeats.flatMap(([, { listeners }]) => [...listeners].flatMap((it) => it.seatId ?? []));
    const seen = [...new Set([...this.seen, ...open])];
    this.seen.clear();
    const offline = await exchangePresence(
      withSeats.map(([id]) => id),
      seen,
    );
    for (const [, watched] of withSeats) {
      const { game } = watched;
      if (game?.room.seats.some(({ id }) => offline.has(id) !== game.offline.has(id))) {
        this.tell(watched, { ...game, offline });
      }
    }
  }
}

// The watcher is kept on `globalThis`, because Next gives each route its own copy of a module.
const shared = globalThis as { classroomHatWatcher?: Watcher };

onGameChanged(() => shared.classroomHatWatcher?.wake());

/** The caller must already have checked access to the game. Returns a function that stops watching. */
export function watchGame(gameId: string, listener: Listener): () => void {
  return (shared.classroomHatWatcher ??= new Watcher()).watch(gameId, listener);
}

/** Returns the game as of the last check, or undefined if this instance does not watch it. */
export function watchedGame(gameId: string): LiveGame | undefined {
  return shared.classroomHatWatcher?.games.get(gameId)?.game;
}

export function watchedTable(id: string): { gameId: string; room: Room; table: LiveTable } | undefined {
  for (const [gameId, { game }] of shared.classroomHatWatcher?.games ?? []) {
    const table = game?.tables.find((it) => it.id === id);
    if (game && table) return { gameId, room: game.room, table };
  }
  return undefined;
}

/** Passes a change that this instance has just saved to its streams, so that they need not read it back. */
export function publishChange(change: TableChange): void {
  shared.classroomHatWatcher?.publish(change);
}
