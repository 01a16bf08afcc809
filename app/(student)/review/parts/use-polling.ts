import { useEffect, useEffectEvent } from "react";
import { ApiError } from "@/lib/client/api";

const EVERY_MS = 5000;
/** A page that is left open must go quiet, so that a hosted database can sleep. */
const FOR_MS = 15 * 60_000;

/** Calls `check` every few seconds while the page is on show. A failed request waits for the next turn. */
export function usePolling(check: () => Promise<void>): void {
  const ask = useEffectEvent(check);
  useEffect(() => {
    const until = Date.now() + FOR_MS;
    let isAsking = false;
    const timer = setInterval(() => {
      if (Date.now() > until) clearInterval(timer);
      if (isAsking || document.hidden) return;
      isAsking = true;
      void ask()
        .catch((error: unknown) => {
          if (!(error instanceof ApiError)) throw error;
        })
        .finally(() => (isAsking = false));
    }, EVERY_MS);
    return () => clearInterval(timer);
  }, []);
}
