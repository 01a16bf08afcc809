import { useEffect, useState } from "react";

const SETTLE_MS = 700;

/** False for a moment after a review appears: a press that was meant for the last word must not skip it. */
export function useSettled(): boolean {
  const [isSettled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), SETTLE_MS);
    return () => clearTimeout(timer);
  }, []);
  return isSettled;
}
