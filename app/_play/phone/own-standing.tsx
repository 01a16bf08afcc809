import { Medal, Sparkles, Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useGame } from "@/app/_play/shared/game-context";
import { SideIcon } from "@/app/_play/shared/side";
import { useTable } from "@/app/_play/shared/table-context";
import { useOwnSide } from "./use-own-side";

const PODIUM_PLACES = 3;

/** A student's own points and place. It names no place without points, and never says how far behind they are. */
export function OwnStanding(): ReactNode {
  const { t } = useTranslation(["screen", "play"]);
  const { seating, turn, goal } = useTable().view;
  const { standing, guessing } = useGame().frame ?? {};
  const side = useOwnSide();
  if (side === undefined) return null;
  // Where the class plays together, a student's private answers still have a score.
  const score = standing?.score ?? guessing?.standing?.score ?? 0;
  const place = standing?.place;
  const headline = place
    ? t("podium.place", { place })
    : goal
      ? t("goal.progress", goal)
      : t(turn ? "play:standing.noPoints" : "play:standing.thanks");
  const Icon = place === 1 ? Trophy : place && place <= PODIUM_PLACES ? Medal : Sparkles;
  return (
    <div data-standing className="paper stage-land flex shrink-0 items-center gap-3 px-3 py-2">
      <span className={`flex shrink-0 ${seating === "teams" ? "text-4xl" : "rounded-full bg-gold p-2.5"}`}>
        {seating === "teams" ? <SideIcon side={side} /> : <Icon aria-hidden className="size-8" />}
      </span>
      <p className="min-w-0 grow leading-tight wrap-anywhere">
        <span className={`block font-black ${place ? "text-3xl" : "text-lg leading-tight"}`}>{headline}</span>{" "}
        {place && (turn || place === 1) && (
          <span className="font-bold text-ink-soft">
            {t(`play:standing.${place > 1 ? "keepGoing" : turn ? "leading" : "won"}`)}
          </span>
        )}
      </p>{" "}
      {score > 0 && (
        <p className="max-w-[40%] shrink-0 rounded-xl bg-gold px-2.5 py-1 text-center text-lg leading-tight font-black">
          {t("podium.points", { count: score })}
        </p>
      )}
    </div>
  );
}
