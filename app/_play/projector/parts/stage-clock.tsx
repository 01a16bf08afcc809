import { Pause } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Moment } from "@/app/_play/shared/use-moment";
import type { Mood } from "@/app/_ui/stage/hat-character";
import { SECOND } from "@/lib/engine/clock";

const HURRY_SECONDS = 10;

function isHurried({ phase, seconds }: Moment, limitMs: number | null): boolean {
  return limitMs !== null && (phase === "lastAnswer" || (phase === "play" && seconds <= HURRY_SECONDS));
}

/** How the hat takes the time that is left. */
export function moodAt(moment: Moment, limitMs: number | null): Mood {
  if (moment.phase === "paused") return "asleep";
  if (moment.phase === "countdown") return "sly";
  if (moment.phase !== "play") return "startled";
  return isHurried(moment, limitMs) ? "worried" : "watching";
}

interface Props {
  moment: Moment;
  limitMs: number | null;
  className?: string;
}

/** In the last ten seconds it turns dark and beats once a second, and so do the edges of the screen. */
export function StageClock({ moment, limitMs, className = "size-40 text-7xl" }: Props): ReactNode {
  const { t } = useTranslation("screen");
  const limit = limitMs === null ? null : limitMs / SECOND;
  const seconds = moment.phase === "countdown" ? (limit ?? 0) : moment.seconds;
  const isUrgent = isHurried(moment, limitMs);
  const share = limit === null ? 1 : moment.phase === "lastAnswer" ? 0 : Math.min(1, seconds / limit);
  return (
    <>
      <div
        role="timer"
        aria-label={t("clock")}
        className={`relative grid shrink-0 place-items-center rounded-full shadow-card portrait:size-20 portrait:text-4xl ${isUrgent ? "clock-beat bg-ink text-gold" : "bg-white"} ${className}`}
      >
        <svg
          viewBox="0 0 36 36"
          aria-hidden
          className="absolute inset-0 -rotate-90 fill-none"
          strokeWidth={2.8}
        >
          <circle cx={18} cy={18} r={15.2} className="stroke-current opacity-15" />
          <circle
            cx={18}
            cy={18}
            r={15.2}
            pathLength={1}
            strokeDasharray={`${share} 1`}
            className={isUrgent ? "stroke-[#ff5a47]" : "stroke-(--team)"}
          />
        </svg>
        <span className={`relative leading-none font-black ${seconds > 99 ? "text-[0.75em]" : ""}`}>
          {t("number", { value: seconds })}
        </span>
        {moment.phase === "paused" && (
          <Pause aria-hidden className="absolute bottom-[14%] size-[12%] fill-current" />
        )}
      </div>
      {isUrgent && <div aria-hidden className="hurry" />}
    </>
  );
}
