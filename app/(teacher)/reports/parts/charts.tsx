import type { ReactNode } from "react";

/** It stands beside its figure, and so says nothing to a screen reader. `share` runs from 0 to 1. */
export function ChartBar({
  share,
  className = "bg-accent",
}: {
  share: number;
  className?: string;
}): ReactNode {
  return (
    <span
      aria-hidden
      className="block h-2.5 w-28 shrink-0 rounded-full bg-paper-deep [print-color-adjust:exact]"
    >
      <span
        className={`block h-full rounded-full ${className}`}
        style={{ width: `${Math.min(1, share) * 100}%` }}
      />
    </span>
  );
}

export interface Point {
  value: number | null;
  /** Rests on few attempts, and is drawn hollow. */
  isThin: boolean;
  label: string;
}

/** Past this many, dots would hide the line. */
const MOST_DOTS = 40;

/** One point for each game, from 0 up to `top`. In percentages, so that it fits any box without stretching. */
export function Line({
  points,
  top,
  className,
}: {
  points: Point[];
  top: number;
  className: string;
}): ReactNode {
  const drawn = points.flatMap(({ value, ...point }, index) =>
    value === null
      ? []
      : { ...point, x: `${((index + 0.5) / points.length) * 100}%`, y: `${(1 - value / top) * 100}%` },
  );
  const radius = drawn.length > MOST_DOTS ? 1.5 : 4;
  return (
    <svg aria-hidden className={`overflow-visible stroke-accent stroke-2 rtl:-scale-x-100 ${className}`}>
      {drawn.slice(1).map(({ x, y }, index) => (
        <line key={index} x1={drawn[index]?.x} y1={drawn[index]?.y} x2={x} y2={y} />
      ))}
      {drawn.map(({ x, y, isThin, label }, index) => (
        <circle key={index} cx={x} cy={y} r={radius} className={isThin ? "fill-card" : "fill-accent"}>
          <title>{label}</title>
        </circle>
      ))}
    </svg>
  );
}

interface ChartProps {
  title: string;
  points: Point[];
  top: number;
  write: (value: number) => string;
  /** What stands under the first point and the last. */
  ends: ReactNode[];
}

export function LineChart({ title, points, top, write, ends }: ChartProps): ReactNode {
  return (
    <figure className="grid min-w-0 grid-cols-[auto_1fr] gap-x-2 text-sm text-ink-soft">
      <figcaption className="col-span-2 mb-3 text-base font-bold text-ink">{title}</figcaption>
      <div aria-hidden className="-my-2.5 flex flex-col justify-between text-end">
        {[top, top / 2, 0].map((value) => (
          <span key={value}>{write(value)}</span>
        ))}
      </div>
      <div className="relative min-w-0 border-y border-line before:absolute before:inset-x-0 before:top-1/2 before:border-t before:border-line">
        <Line points={points} top={top} className="relative h-28 w-full" />
      </div>
      <div
        className={`col-start-2 mt-2 flex gap-2 ${ends.length > 1 ? "justify-between" : "justify-center"}`}
      >
        {ends.map((end, index) => (
          <span key={index}>{end}</span>
        ))}
      </div>
    </figure>
  );
}
