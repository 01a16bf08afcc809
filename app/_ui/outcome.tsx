import {
  Ban,
  Check,
  CircleDashed,
  Flag,
  FlagOff,
  Hourglass,
  RotateCcw,
  SkipForward,
  type LucideIcon,
} from "lucide-react";
import type { ReactNode } from "react";
import type { Outcome } from "@/lib/engine/state";

const LOOKS: Record<Outcome, { Icon: LucideIcon; className: string }> = {
  guessed: { Icon: Check, className: "bg-good-wash text-good" },
  passed: { Icon: SkipForward, className: "bg-gold-wash text-ink" },
  timedOut: { Icon: Hourglass, className: "bg-paper-deep text-ink" },
  givenUp: { Icon: FlagOff, className: "bg-gold-wash text-ink" },
  fouled: { Icon: Flag, className: "bg-bad-wash text-bad" },
  missed: { Icon: RotateCcw, className: "bg-gold-wash text-ink" },
  uncounted: { Icon: CircleDashed, className: "bg-paper-deep text-ink" },
  removed: { Icon: Ban, className: "bg-bad-wash text-bad" },
};

/** Each outcome has an icon and words as well as a colour. */
export function OutcomeChip({ outcome, children }: { outcome: Outcome; children: ReactNode }): ReactNode {
  const { Icon, className } = LOOKS[outcome];
  return (
    <span
      className={`inline-flex max-w-full items-center gap-[0.3em] rounded-[0.8em] px-[0.6em] py-[0.1em] font-bold ${className}`}
    >
      <Icon aria-hidden className="size-[1em] shrink-0" strokeWidth={3} />
      {children}
    </span>
  );
}
