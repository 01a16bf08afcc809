import confetti from "canvas-confetti";
import { useEffect, useRef, type ReactNode } from "react";
import { useStill } from "@/app/_ui/stage/use-still";
import type { Theme } from "@/lib/themes";
import { useScreen } from "../screen-context";

const PARTY = ["#ffd429", "#ff5fa2", "#3ddc84", "#3fb6ff", "#ff8a2b", "#ffffff", "#9061ff"];
const LOOKS: Record<Theme, confetti.Options> = {
  playful: { particleCount: 60, colors: PARTY, shapes: ["star", "circle", "square"] },
  bold: { particleCount: 60, colors: PARTY, shapes: ["square"] },
  calm: { particleCount: 18, colors: ["#ecd09a", "#ffffff"], shapes: ["square"] },
};
const VOLLEYS_MS = [0, 700, 1600];
/** The height of window that the library's speeds and sizes suit. */
const USUAL_HEIGHT = 650;

/** Fires from both bottom corners when it appears. */
export function Confetti(): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const isStill = useStill();
  const { theme } = useScreen();
  useEffect(() => {
    if (isStill || !canvas.current) return;
    // The library's ready-made cannon starts a worker that the page's security policy refuses.
    const fire = confetti.create(canvas.current, { resize: true });
    const size = innerHeight / USUAL_HEIGHT;
    const shot = { ...LOOKS[theme], spread: 65, startVelocity: 68 * size, gravity: size, scalar: 1.4 * size };
    const volley = (): void => {
      void fire({ ...shot, angle: 58, origin: { x: 0, y: 1 } });
      void fire({ ...shot, angle: 122, origin: { x: 1, y: 1 } });
    };
    const timers = VOLLEYS_MS.map((ms) => setTimeout(volley, ms));
    return () => {
      timers.forEach(clearTimeout);
      fire.reset();
    };
  }, [isStill, theme]);
  return (
    !isStill && (
      <canvas ref={canvas} aria-hidden className="pointer-events-none fixed inset-0 z-10 size-full" />
    )
  );
}
