import { useSyncExternalStore } from "react";
import { readText, writeText } from "@/lib/client/storage";

const listeners = new Set<() => void>();
/** Holds a choice that the browser's storage did not take, because it is switched off or full. */
const unsaved = new Map<string, string | null>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener("storage", listener);
  return () => {
    listeners.delete(listener);
    removeEventListener("storage", listener);
  };
}

/** A setting that belongs to this browser rather than to a game. All of its windows share it. */
export function readSetting(name: string): string | null {
  return unsaved.has(name) ? (unsaved.get(name) ?? null) : readText(`hat-${name}`);
}

export function writeSetting(name: string, value: string | null): void {
  writeText(`hat-${name}`, value);
  if (readText(`hat-${name}`) === value) unsaved.delete(name);
  else unsaved.set(name, value);
  for (const listener of listeners) listener();
}

export function useSetting(name: string): string | null {
  return useSyncExternalStore(
    subscribe,
    () => readSetting(name),
    () => null,
  );
}
