import type { CSSProperties, ReactNode } from "react";

const COLOURS = ["bg-gold", "bg-accent", "bg-team-2", "bg-team-3", "bg-team-1", "bg-team-0"];
const FEWEST_SLIPS = 10;
const SLIPS_PER_ANSWER = 3;
const LONGEST_RUN = 6;

/** Little slips fly up from the top edge of the panel around it. A longer run throws more, and further. */
export function Burst({ run }: { run: number }): ReactNode {
  const power = Math.min(run, LONGEST_RUN);
  const slips = FEWEST_SLIPS + SLIPS_PER_ANSWER * power;
  return (
    <div aria-hidden className="pointer-events-none absolute start-1/2 top-0">
      {Array.from({ length: slips }, (_, at) => {
        const [angle, reach] = [(Math.PI * (at + 0.5)) / slips, 60 + 8 * power + 30 * (at % 3)];
        const style = {
          "--x": `${Math.cos(angle) * reach}px`,
          "--y": `${-Math.sin(angle) * reach}px`,
          "--turn": `${at * 70}deg`,
        };
        return (
          <span
            key={at}
            style={style as CSSProperties}
            className={`review-burst absolute h-2 w-4 rounded-xs ${COLOURS[at % COLOURS.length]}`}
          />
        );
      })}
    </div>
  );
}
