import { TASK_MODES, type Mode } from "@/lib/engine/modes";

// This file is separate from filter.ts, so that the browser can use it without loading zod.
export const MODES = [...TASK_MODES, "clue"] as const satisfies Mode[];

/** In an address, `class=all` pools every class. With no class named, a page opens on the one that played last. */
export const ALL_CLASSES = "all";

export function addressOf(path: string, query: Record<string, string | undefined>): string {
  const given = Object.entries(query).filter((it): it is [string, string] => it[1] !== undefined);
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}
