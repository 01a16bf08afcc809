import { animate } from "motion/mini";
import { useRef, type ReactNode } from "react";
import { useStill } from "@/app/_ui/stage/use-still";
import type { ShownWord } from "@/lib/engine/protocol/game-text";
import { directionOf } from "@/lib/text/language";
import { useScreen } from "../screen-context";
import { useStageEvents } from "./use-stage-events";

const FLIGHT_SECONDS = 0.6;
const SPARKS = 10;
/** A whole class may answer at once, and a few slips say that as well as thirty. */
const MOST_IN_THE_AIR = 24;

interface Point {
  x: number;
  y: number;
}

function centreOf(selector: string): Point | undefined {
  const box = document.querySelector(selector)?.getBoundingClientRect();
  return box?.width ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : undefined;
}

function pose({ x, y }: Point, scale: number, degrees: number): string {
  return `translate(${x}px, ${y}px) translate(-50%, -50%) rotate(${degrees}deg) scale(${scale})`;
}

/** The text is drawn by the stylesheet, which keeps this copy of it from screen readers and the browser's search. */
function addPiece(layer: HTMLElement, className: string, word?: ShownWord | null): HTMLElement {
  const piece = layer.appendChild(Object.assign(document.createElement("span"), { className }));
  if (word)
    Object.assign(piece, { lang: word.language, dir: directionOf(word.language) }).dataset.term = word.term;
  return piece;
}

async function fly(slip: HTMLElement, from: Point, to: Point): Promise<void> {
  const bend = { x: from.x + (to.x - from.x) * 0.3, y: from.y + (to.y - from.y) * 0.62 };
  const lean = Math.sign(to.x - from.x || 1);
  const transform = [pose(from, 1.4, 0), pose(bend, 0.95, 7 * lean), pose(to, 0.15, 24 * lean)];
  await animate(slip, { transform }, { duration: FLIGHT_SECONDS, ease: ["easeOut", "easeIn"] });
  slip.remove();
}

async function burst(spark: HTMLElement, from: Point, angle: number): Promise<void> {
  const reach = innerHeight * (0.13 + Math.random() * 0.08);
  const to = { x: from.x + Math.cos(angle) * reach * 1.6, y: from.y + Math.sin(angle) * reach };
  const frames = { transform: [pose(from, 0.6, 0), pose(to, 1.2, 160)], opacity: [1, 1, 0] };
  await animate(spark, frames, { duration: 0.65, ease: "easeOut" });
  spark.remove();
}

/**
 * A guessed slip flies to its side's score, a passed one back into the hat, and a fouled one to the floor. They fly
 * behind everything else, so the next word is never covered.
 */
export function Flights(): ReactNode {
  const layer = useRef<HTMLDivElement>(null);
  const isStill = useStill();
  const { theme } = useScreen();
  useStageEvents((event) => {
    const sky = layer.current;
    if (!sky || isStill || event.kind === "overtake" || sky.childElementCount > MOST_IN_THE_AIR) return;
    const from = centreOf("[data-dealt] [data-fit]") ?? { x: innerWidth / 2, y: innerHeight / 2 };
    if (event.kind !== "guess") {
      const floor = { x: from.x + innerWidth / 10, y: innerHeight };
      const to = (event.kind === "pass" && centreOf("main .hat-character")) || floor;
      return void fly(addPiece(sky, `flying-slip ${event.kind}`), from, to);
    }
    const target = `[data-score-of="${event.side}"], [data-goal]`;
    const to = centreOf(target) ?? { x: innerWidth / 2, y: 0 };
    void fly(addPiece(sky, "flying-slip", event.word), from, to).then(() => {
      const score = document.querySelector(target);
      if (!score || theme === "calm") return;
      if (score.matches("li"))
        animate(score, { transform: ["scale(1)", "scale(1.14)", "scale(1)"] }, { duration: 0.3 });
      for (let spark = 0; spark < SPARKS; spark++)
        void burst(addPiece(sky, "spark"), to, (spark / (SPARKS - 1)) * Math.PI);
    });
  });
  return (
    <div
      ref={layer}
      aria-hidden
      dir="ltr"
      className="pointer-events-none absolute inset-0 -z-1 overflow-hidden"
    />
  );
}
