import { Check } from "lucide-react";
import type { CSSProperties, ReactNode } from "react";
import { Hat } from "@/app/_ui/hat";

interface Props {
  done: number;
  goal: number;
  /** The ring fills up from this many. */
  from?: number;
  className: string;
}

const RING = { cx: 50, cy: 50, r: 45, strokeWidth: 10, fill: "none" };

/** The day's goal as a ring around the hat, for a purple card. The text beside it gives the numbers. */
export function GoalRing({ done, goal, from = 0, className }: Props): ReactNode {
  const gapAt = (count: number): number => 1 - count / Math.max(1, goal);
  return (
    <div aria-hidden className={`relative grid shrink-0 place-items-center ${className}`}>
      <svg viewBox="0 0 100 100" className="absolute inset-0 -rotate-90">
        <circle {...RING} className="stroke-accent-deep" />
        <circle cx="50" cy="50" r="36" className="fill-paper" />
        {done > 0 && (
          <circle
            {...RING}
            pathLength={1}
            strokeDasharray="1 2"
            strokeDashoffset={gapAt(done)}
            strokeLinecap="round"
            style={{ "--from": gapAt(from) } as CSSProperties}
            className="review-fill stroke-gold"
          />
        )}
      </svg>
      <Hat className="relative size-[52%]" />
      {done > 0 && done >= goal && (
        <Check
          strokeWidth={4}
          className="review-land absolute end-0 bottom-0 size-[32%] rounded-full border-2 border-white bg-good p-1 text-white [animation-delay:1s]"
        />
      )}
    </div>
  );
}
