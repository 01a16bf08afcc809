import { Check } from "lucide-react";
import type { ReactNode } from "react";
import type { Count } from "@/lib/engine/counts";

/** More than this are shown as shares of this many. */
const MOST_DOTS = 40;

/** A dot for each guesser. They fill in order, so no dot stands for anyone. The caller gives the count in words. */
export function CountMeter({ count: { right, asked } }: { count: Count }): ReactNode {
  const dots = Math.min(asked, MOST_DOTS);
  const filled = Math.floor((right * dots) / asked);
  return (
    <div aria-hidden className="flex flex-wrap justify-center gap-[0.15em]">
      {Array.from({ length: dots }, (_, index) =>
        index < filled ? (
          <Check
            key={index}
            strokeWidth={4}
            className="size-[1em] animate-pop rounded-full bg-gold p-[0.16em] text-ink"
          />
        ) : (
          <span key={index} className="size-[1em] rounded-full border-[0.08em] border-current opacity-40" />
        ),
      )}
    </div>
  );
}
