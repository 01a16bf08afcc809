import { useSyncExternalStore } from "react";
import { usePreference } from "../use-preference";

const REDUCED = "(prefers-reduced-motion: reduce)";

function subscribe(listener: () => void): () => void {
  const query = matchMedia(REDUCED);
  query.addEventListener("change", listener);
  return () => query.removeEventListener("change", listener);
}

/** Whether animations that scripts run must be left out. The stylesheet stops its own. */
export function useStill(): boolean {
  const [hasMotion] = usePreference("motion");
  const isReduced = useSyncExternalStore(
    subscribe,
    () => matchMedia(REDUCED).matches,
    () => false,
  );
  return isReduced || !hasMotion;
}
