import { Pause } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { clockFace } from "./clock-face";
import { LAST_SECONDS, type Moment } from "./use-moment";

export function TurnClock({ moment, limitMs }: { moment: Moment; limitMs: number | null }): ReactNode {
  const { t } = useTranslation("screen");
  const { seconds, share } = clockFace(moment, limitMs);
  const isUrgent = limitMs !== null && moment.phase !== "countdown" && seconds <= LAST_SECONDS;
  return (
    <div
      role="timer"
      aria-label={t("clock")}
      className={`relative grid size-24 shrink-0 place-items-center rounded-full bg-card ${isUrgent ? "text-bad" : "text-accent"}`}
    >
      <svg
        viewBox="0 0 36 36"
        aria-hidden
        className="absolute inset-0 -rotate-90 fill-card"
        strokeWidth={3.5}
      >
        <circle cx={18} cy={18} r={16} className="stroke-line" />
        <circle
          cx={18}
          cy={18}
          r={16}
          pathLength={1}
          strokeDasharray={`${share} 1`}
          className="fill-none stroke-current transition-[stroke-dasharray] duration-300"
        />
      </svg>
      <span
        key={isUrgent ? seconds : "calm"}
        className={`relative font-black ${seconds > 99 ? "text-4xl" : "text-5xl"} ${isUrgent ? "animate-pop" : "text-ink"}`}
      >
        {t("number", { value: seconds })}
      </span>
      {moment.phase === "paused" && <Pause aria-hidden className="absolute bottom-3 size-3.5 fill-current" />}
    </div>
  );
}
