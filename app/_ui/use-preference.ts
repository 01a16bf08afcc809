import { useSyncExternalStore } from "react";
import { readText, writeText } from "@/lib/client/storage";

const listeners = new Set<() => void>();
/** Holds the choice when the browser's storage is switched off. */
const chosen = new Map<string, boolean>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function read(key: string): boolean {
  return chosen.get(key) ?? readText(key) !== "off";
}

/** A switch that belongs to this laptop rather than to a game. Each is on until it is turned off. */
export function usePreference(name: "sound" | "motion"): [isOn: boolean, toggle: () => void] {
  const key = `hat-${name}`;
  const isOn = useSyncExternalStore(
    subscribe,
    () => read(key),
    () => true,
  );
  const toggle = (): void => {
    chosen.set(key, !isOn);
    for (const listener of listeners) listener();
    writeText(key, isOn ? "off" : "on");
  };
  return [isOn, toggle];
}
