import { useEffect, useEffectEvent, useState } from "react";
import { SECOND } from "@/lib/engine/clock";

const TICK_MS = 250;
/** How long a word stays turned over before the next turn. */
export const REVEAL_MS = 6 * SECOND;
/** How long the room is told that the app will explain, before it does. */
export const APP_READY_MS = 2 * SECOND;

/**
 * Calls `run` once after `afterMs`, and returns the seconds that are left. Null waits for ever. The time stands still
 * while a dialog is open or the page is hidden.
 */
export function useMoveOn(afterMs: number | null, run: () => void): number | null {
  const [waited, setWaited] = useState({ afterMs, ms: 0 });
  const onDue = useEffectEvent(run);
  useEffect(() => {
    if (afterMs === null) return;
    let ms = 0;
    const timer = setInterval(() => {
      if (document.hidden || document.querySelector("[role=dialog]")) return;
      ms += TICK_MS;
      setWaited({ afterMs, ms });
      if (ms < afterMs) return;
      clearInterval(timer);
      onDue();
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [afterMs]);
  if (afterMs === null) return null;
  return Math.max(0, Math.ceil((afterMs - (waited.afterMs === afterMs ? waited.ms : 0)) / SECOND));
}
