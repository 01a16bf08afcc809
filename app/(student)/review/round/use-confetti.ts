import type { CreateTypes, Options } from "canvas-confetti";
import { useEffect, useRef } from "react";

const LOOK = { colors: ["#ffc53d", "#ffffff", "#b01a6c", "#11703f", "#1559c0"], ticks: 160 };
const THROWS = {
  pop: [{ particleCount: 50, spread: 80, startVelocity: 30, origin: { y: 0.35 } }],
  shower: [
    { particleCount: 60, angle: 70, spread: 50, startVelocity: 55, origin: { x: 0, y: 0.75 } },
    { particleCount: 60, angle: 110, spread: 50, startVelocity: 55, origin: { x: 1, y: 0.75 } },
  ],
} satisfies Record<string, Options[]>;

export type ThrowConfetti = (size: keyof typeof THROWS) => void;

/**
 * The library is fetched while the round is played, so that the page opens without it and the finish needs no
 * connection. If it has not come, or motion is unwanted, nothing is thrown.
 */
export function useConfetti(hasMotion: boolean): ThrowConfetti {
  const cannon = useRef<CreateTypes>(undefined);
  useEffect(() => {
    if (!hasMotion || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    let isWanted = true;
    import("canvas-confetti").then(
      ({ default: confetti }) => {
        // The pages' security policy forbids the worker that the library would make.
        if (isWanted) cannon.current = confetti.create(undefined, { resize: true, useWorker: false });
      },
      () => {},
    );
    return () => {
      isWanted = false;
      cannon.current?.reset();
      cannon.current = undefined;
    };
  }, [hasMotion]);
  return (size) => {
    for (const options of THROWS[size]) void cannon.current?.({ ...LOOK, ...options });
  };
}
