import { useSyncExternalStore } from "react";

const listeners = new Set<() => void>();
/** Holds the choice when the browser's storage is switched off. */
const chosen = new Map<string, boolean>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function read(key: string): boolean {
  try {
    return chosen.get(key) ?? localStorage.getItem(key) !== "off";
  } catch {
    return true;
  }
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
    try {
      localStorage.setItem(key, isOn ? "off" : "on");
    } catch {
      // Without storage, the choice lasts until the page is closed.
    }
  };
  return [isOn, toggle];
}
