import { useEffect, useState } from "react";

/** Counts up by one every `beatMs`, for as long as `isRunning`. It waits while a dialog hides the stage. */
export function useBeats(beatMs: number, isRunning = true, first = 0): number {
  const [count, setCount] = useState(first);
  useEffect(() => {
    if (!isRunning) return;
    const timer = setInterval(() => {
      const isCovered = document.querySelector("[role=dialog]:not(:has([data-demonstration]))");
      if (!isCovered) setCount((before) => before + 1);
    }, beatMs);
    return () => clearInterval(timer);
  }, [beatMs, isRunning]);
  return count;
}
