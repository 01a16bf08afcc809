import { useEffect, useState } from "react";
import { PODIUM_STEP_SECONDS } from "@/app/_ui/audio/music/podium-tunes";
import { useStill } from "@/app/_ui/stage/use-still";
import { SECOND } from "@/lib/engine/clock";
import { announcePodiumSkip } from "../sound/podium-skip";

/** Counts up to `steps`, one at a time. With animations off, they are all there from the start. */
export function useReveal(steps: number): { revealed: number; skip: () => void } {
  const isStill = useStill();
  const [count, setCount] = useState(0);
  useEffect(() => {
    if (count >= steps) return;
    const timer = setTimeout(() => setCount(count + 1), PODIUM_STEP_SECONDS * SECOND);
    return () => clearTimeout(timer);
  }, [count, steps]);
  function skip(): void {
    setCount(steps);
    announcePodiumSkip();
  }
  return { revealed: isStill ? steps : Math.min(count, steps), skip };
}
