import { Pause } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { clockFace } from "@/app/_play/shared/clock-face";
import type { ShownTurn } from "@/app/_play/shared/table-context";
import { useMoment, type Moment } from "@/app/_play/shared/use-moment";
import { HURRY_SECONDS } from "@/app/_ui/audio/music/pieces";
import type { Mood } from "@/app/_ui/stage/hat-character";

const EDGES = ["top", "bottom", "left", "right"];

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

/** The moment for a stage, which renders again only as its phase or mood changes. Its clock counts the seconds. */
export function useStageMoment(turn: ShownTurn): Moment | null {
  return useMoment(turn, changesStage);
}

function changesStage(moment: Moment, limitMs: number | null): unknown {
  return moment.phase === "play" ? isHurried(moment, limitMs) : moment;
}

interface Props {
  turn: ShownTurn;
  className?: string;
}

/** In the last ten seconds it turns dark and beats once a second, and so do the edges of the screen. */
export function StageClock({ turn, className = "size-40 text-7xl" }: Props): ReactNode {
  const { t } = useTranslation("screen");
  const moment = useMoment(turn);
  if (!moment) return null;
  const { seconds, share } = clockFace(moment, turn.clock.limitMs);
  const isUrgent = isHurried(moment, turn.clock.limitMs);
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
      {isUrgent && EDGES.map((edge) => <div key={edge} aria-hidden data-edge={edge} className="hurry" />)}
    </>
  );
}
