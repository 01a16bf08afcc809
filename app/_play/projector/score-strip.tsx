import { Crown, Flame, Shield, Star } from "lucide-react";
import { memo, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { SideIcon, SideName } from "@/app/_play/shared/side";
import { useTable } from "@/app/_play/shared/table-context";
import { teamColour } from "@/app/_ui/team";
import { formatOf } from "@/lib/engine/format-of";
import type { ShownView } from "@/lib/engine/protocol/game-text";
import { MAX_TEAMS } from "@/lib/engine/sides";
import { CountUp } from "./effects/count-up";
import { leaderOf } from "./effects/stage-events";

const LEADERS_SHOWN = 6;
const SHORTEST_STREAK = 2;

export function Bar({ share }: { share: number }): ReactNode {
  return (
    <div aria-hidden data-goal className="flex grow items-center">
      <div className="h-8 grow overflow-hidden rounded-full border-4 border-white bg-paper-deep shadow-card">
        <div className="goal-fill" style={{ transform: `scaleX(${Math.min(1, share)})` }} />
      </div>
      <Star
        className={`relative -ms-4 size-12 shrink-0 stroke-(--paper-ink) stroke-[1.5] ${share >= 1 ? "stage-land fill-gold" : "fill-white"}`}
      />
    </div>
  );
}

export function GoalBar({ target, reached }: { target: number; reached: number }): ReactNode {
  const { t } = useTranslation("screen");
  return (
    <div className="headline flex w-full items-center gap-4 text-3xl portrait:text-lg">
      {t("goal.progress", { reached, target })}
      <Bar share={reached / target} />
    </div>
  );
}

/** The stylesheet draws `figure`, so that a tile's text is only its name and its score. */
function Mark({
  label,
  figure,
  children,
}: {
  label: string;
  figure?: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <span
      role="img"
      aria-label={label}
      data-figure={figure}
      dir="ltr"
      className="stage-land flex h-7 items-center rounded-full border-2 border-ink bg-gold px-1.5 text-lg leading-none font-black *:size-5 after:content-[attr(data-figure)]"
    >
      {children}
    </span>
  );
}

interface Held {
  isLeader: boolean;
  streak: number;
  factor: number;
  isShielded: boolean;
}

function heldBy(view: ShownView, side: number): Held {
  const { streaks = [], doubled = [], shielded = [], isFinalRound = false } = view.twists ?? {};
  return {
    isLeader: leaderOf(view) === side,
    streak: streaks[side] ?? 0,
    factor: (doubled.includes(side) ? 2 : 1) * (isFinalRound ? 2 : 1),
    isShielded: shielded.includes(side),
  };
}

/** What a side holds: the lead, a streak and its twists. */
const Marks = memo(function Marks({ isLeader, streak, factor, isShielded }: Held): ReactNode {
  const { t } = useTranslation(["stage", "screen"]);
  return (
    <span className="absolute inset-x-0 -bottom-4 flex justify-center gap-1">
      {isLeader && (
        <Mark label={t("mark.leader")}>
          <Crown className="fill-white" />
        </Mark>
      )}
      {streak >= SHORTEST_STREAK && (
        <Mark
          key={streak}
          label={t("mark.streak", { streak })}
          figure={t("screen:number", { value: streak })}
        >
          <Flame className="fill-[#ff7a2b]" />
        </Mark>
      )}
      {factor > 1 && (
        <Mark label={t("mark.factor", { factor })} figure={`×${t("screen:number", { value: factor })}`} />
      )}
      {isShielded && (
        <Mark label={t("mark.shield")}>
          <Shield className="fill-[#66bfff]" />
        </Mark>
      )}
    </span>
  );
});

/** Shows every side's score. With many sides it shows only the leaders and whoever is playing. */
export function ScoreStrip(): ReactNode {
  const { t } = useTranslation("screen");
  const { view } = useTable();
  const { sides, goal, turn, seating } = view;
  const playing = formatOf(view).isSimultaneous ? [] : (turn?.lineups.map(({ side }) => side) ?? []);
  const scored = sides.flatMap(({ players, score, place }, side) =>
    players.length > 0 && score !== null ? { side, score, place: place ?? 0 } : [],
  );
  const leaders = scored.filter(({ score }) => score > 0).sort((a, b) => a.place - b.place);
  const few = [...new Set([...scored.filter(({ side }) => playing.includes(side)), ...leaders])].slice(
    0,
    LEADERS_SHOWN,
  );
  const shown = scored.length <= MAX_TEAMS ? scored : few.sort((a, b) => a.place - b.place);
  const isCrowded = shown.length > 4;
  // Among many teams there is room for an icon and a score, and the name is on the team's button or heading.
  const hasNames = seating !== "teams" || shown.length <= LEADERS_SHOWN;
  return (
    <section aria-label={t("scores")} className="flex shrink-0 items-center px-5 pt-1 pb-2 landscape:h-18">
      {goal ? (
        <GoalBar {...goal} />
      ) : (
        <ul
          className={`flex w-full justify-center portrait:flex-wrap portrait:gap-x-2 portrait:gap-y-4 ${shown.length < 4 ? "landscape:ps-56" : ""} ${isCrowded ? "gap-2.5" : "gap-5"}`}
        >
          {shown.map(({ side, score }) => (
            <li
              key={side}
              data-score-of={side}
              data-team={teamColour(side)}
              aria-current={playing.includes(side) || undefined}
              className={`paper score-tile relative flex min-w-0 items-center gap-2 p-1 ps-2 font-black portrait:text-base landscape:h-14 landscape:max-w-80 ${isCrowded ? "text-lg" : "text-2xl"}`}
            >
              <span className="flex text-3xl empty:hidden portrait:text-base">
                <SideIcon side={side} />
              </span>
              <SideName
                side={side}
                className={
                  hasNames ? "min-w-0 leading-snug portrait:wrap-break-word landscape:truncate" : "sr-only"
                }
              />
              <span className="team-fill grid h-full min-w-[1.4em] shrink-0 place-items-center rounded-[calc(var(--round)-0.2rem)] px-2 text-4xl leading-none">
                <CountUp value={score} />
              </span>
              <Marks {...heldBy(view, side)} />
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
