import { db } from "@/lib/db/client";
import type { Table } from "@/lib/db/generated/client";
import { viewFor } from "@/lib/game/view";
import { withText, type Cast } from "./cast";
import type { Frame } from "./protocol";
import { readCast } from "./stored-cast";
import { readState } from "./stored-state";

const CHECK_MS = 200;

/** Gets each new frame, and null if the table is gone. */
type Listener = (frame: Omit<Frame, "now"> | null) => void;

interface Watched {
  listeners: Set<Listener>;
  frame?: Omit<Frame, "now">;
  cast?: Cast;
}

function stampOf({ version, drawing, hostId }: Pick<Table, "version" | "drawing" | "hostId">): string {
  return `${version}.${drawing}.${hostId ?? ""}`;
}

/**
 * One for each instance, however many streams it serves. It asks for all their tables in one query, since
 * LISTEN and NOTIFY fail silently behind a pooler. It runs only while someone watches.
 */
class Watcher {
  private readonly tables = new Map<string, Watched>();
  private timer: NodeJS.Timeout | undefined;
  private isChecking = false;
  private isWoken = false;

  watch(tableId: string, listener: Listener): () => void {
    const watched = this.tables.get(tableId) ?? { listeners: new Set() };
    this.tables.set(tableId, watched);
    watched.listeners.add(listener);
    if (watched.frame) listener(watched.frame);
    else this.wake();
    return () => {
      if (watched.listeners.delete(listener) && watched.listeners.size === 0) this.tables.delete(tableId);
    };
  }

  wake(): void {
    this.isWoken = this.isChecking;
    if (this.isChecking || this.tables.size === 0) return;
    clearTimeout(this.timer);
    this.isChecking = true;
    void this.check()
      // While the database is away the streams stay open, and catch up when it is back.
      .catch(() => {})
      .finally(() => {
        this.isChecking = false;
        this.timer = setTimeout(() => this.wake(), this.isWoken ? 0 : CHECK_MS).unref();
      });
  }

  private async check(): Promise<void> {
    const tables = [...this.tables];
    const rows = await db().table.findMany({
      where: { id: { in: tables.map(([id]) => id) } },
      select: { id: true, version: true, drawing: true, hostId: true },
    });
    const stamps = new Map(rows.map((row) => [row.id, stampOf(row)]));
    const changed = tables.filter(([id, { frame }]) => !frame || frame.stamp !== stamps.get(id));
    // One table that cannot be read must not hold up the others.
    await Promise.allSettled(changed.map(([id, watched]) => this.refresh(id, watched)));
  }

  private async refresh(id: string, watched: Watched): Promise<void> {
    const table = await db().table.findUnique({ where: { id } });
    if (table) {
      const state = readState(table.state);
      // A late arrival may be new to the class.
      if (!watched.cast || Math.max(...state.sides.flat()) >= watched.cast.names.length)
        watched.cast = await readCast(db(), table.gameId);
      const { version, hostId, drawing } = table;
      const view = withText(viewFor(state, { kind: "screen" }), watched.cast);
      watched.frame = { stamp: stampOf(table), version, hostId, drawing, names: watched.cast.names, view };
    }
    for (const listener of [...watched.listeners]) listener((table && watched.frame) ?? null);
  }
}

// On `globalThis`, because Next gives each route its own copy of a module.
const shared = globalThis as { classroomHatWatcher?: Watcher };

/** For a table that the caller has been let into. Returns the function that stops watching. */
export function watchTable(tableId: string, listener: Listener): () => void {
  return (shared.classroomHatWatcher ??= new Watcher()).watch(tableId, listener);
}

/** After a local commit, so that this instance's streams do not wait for the next check. */
export function wakeWatcher(): void {
  shared.classroomHatWatcher?.wake();
}
