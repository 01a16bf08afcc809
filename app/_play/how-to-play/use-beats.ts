import { useEffect, useState } from "react";

/** Counts up by one every `beatMs`, for as long as `isRunning`. */
export function useBeats(beatMs: number, isRunning = true, first = 0): number {
  const [count, setCount] = useState(first);
  useEffect(() => {
    if (!isRunning) return;
    const timer = setInterval(() => setCount((before) => before + 1), beatMs);
    return () => clearInterval(timer);
  }, [beatMs, isRunning]);
  return count;
}
