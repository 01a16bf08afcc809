import { useEffect, useState } from "react";

const RETRY_MS = 1000;

/** By the function that loads it, so that a module which has arrived is there at once in the next turn. */
const arrived = new Map<() => Promise<unknown>, unknown>();

/** Keeps trying, where React's `lazy` would end the game on this phone after one failed request. */
export function useLazyModule<Module>(load: () => Promise<Module>, isNeeded = true): Module | undefined {
  const [loaded, setLoaded] = useState(() => arrived.get(load) as Module | undefined);
  const [failures, setFailures] = useState(0);
  useEffect(() => {
    if (!isNeeded) return;
    load().then(
      (it) => {
        arrived.set(load, it);
        setLoaded(it);
      },
      () => setTimeout(() => setFailures(failures + 1), RETRY_MS),
    );
  }, [load, isNeeded, failures]);
  return loaded;
}
