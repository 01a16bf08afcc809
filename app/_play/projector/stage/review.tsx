import { ArrowRight, TimerReset } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Fit } from "@/app/_play/shared/fit";
import { SideBadge } from "@/app/_play/shared/side";
import { useTable, type ShownTurn } from "@/app/_play/shared/table-context";
import { TurnSlips } from "@/app/_play/shared/turn-slips";
import { EXTRA_SECONDS } from "@/app/_play/shared/use-moment";
import { useSettled } from "@/app/_play/shared/use-settled";
import type { Mood } from "@/app/_ui/stage/hat-character";
import { teamColour } from "@/app/_ui/team";
import { toggled } from "@/app/_ui/toggled";
import { formatOf } from "@/lib/engine/format-of";
import { Controls, ONWARD } from "../parts/controls";
import { SideButtons, TEAM_BUTTONS } from "../parts/side-buttons";
import { WithHat } from "../parts/with-hat";

/** How the turn's points add up, for each side that it gave any. */
function Points({ turn }: { turn: ShownTurn }): ReactNode {
  const { t } = useTranslation("screen");
  const { view } = useTable();
  const leader = formatOf(view).isSimultaneous ? [] : [turn.lineups[0].side];
  const sides = [...new Set([...leader, ...turn.points.map(({ side }) => side)])];
  if (turn.isWarmUp || view.goal || sides.length === 0) return null;
  return (
    <Fit max={2} className="shrink-0 portrait:basis-1/3 landscape:w-[30%]">
      <ul aria-label={t("review.points")} className="flex flex-col gap-[0.4em] p-[0.15em]">
        {sides.map((side) => {
          const lines = turn.points.filter((line) => line.side === side);
          const isItemised = lines.some(({ reason }) => reason !== "words");
          return (
            <li
              key={side}
              data-team={teamColour(side)}
              className="paper stage-land min-w-min p-[0.35em] [--order:4]"
            >
              <p className="flex items-center justify-between gap-[0.3em] text-start font-black">
                <SideBadge side={side} mayWrap />
                <span
                  dir="ltr"
                  className="team-fill rounded-[calc(var(--round)-0.2rem)] px-[0.3em] text-[1.5em]"
                >
                  {t("signed", { value: lines.reduce((sum, { points }) => sum + points, 0) })}
                </span>
              </p>
              {isItemised &&
                lines.map(({ reason, points }) => (
                  <p
                    key={reason}
                    className="flex justify-between gap-[0.5em] text-start text-[0.62em] leading-snug font-bold text-ink-soft"
                  >
                    {t(`reason.${reason}`)} <span dir="ltr">{t("signed", { value: points })}</span>
                  </p>
                ))}
            </li>
          );
        })}
      </ul>
    </Fit>
  );
}

function moodAfter({ showings }: ShownTurn): Mood {
  if (showings.some(({ outcome }) => outcome === "guessed")) return "cheering";
  const last = showings.at(-1)?.outcome;
  return last === "timedOut" ? "startled" : last === "fouled" ? "cross" : "shrugging";
}

export function Review({ turn }: { turn: ShownTurn }): ReactNode {
  const { t } = useTranslation("screen");
  const { view, send, mayAct } = useTable();
  const isSettled = useSettled();

  const { isSimultaneous } = formatOf(view);
  const [first] = turn.showings;
  const guessed = turn.showings.filter(({ outcome }) => outcome === "guessed").length;
  const isTurnedOver = turn.steal?.showing === turn.showings.length - 1 && turn.steal.step !== "asking";
  // Teams rank in the order in which they are marked, so the teacher corrects who was first by marking them again.
  const markTeam = (side: number): void => {
    // The last team's key ends the word, so a double press of it arrives here and must not unmark that team.
    if (!first || (!isSettled && first.guessedBy.includes(side))) return;
    const by = toggled(first.guessedBy, side);
    const outcome = by.length > 0 ? "guessed" : (first.endedAs ?? "timedOut");
    send({ type: "correct", turn: turn.number, showing: 0, outcome, by });
  };
  return (
    <>
      <WithHat mood={moodAfter(turn)}>
        <div role="status" className="text-center">
          <h2 className="headline stage-land mx-auto w-fit text-6xl leading-tight portrait:text-4xl">
            {isSimultaneous
              ? t("review.teamsGotIt", { count: first?.guessedBy.length ?? 0 })
              : t("review.guessed", { count: guessed })}
          </h2>
          {mayAct && first && (
            <p data-spare className="font-bold text-ink-soft">
              {t(isSimultaneous ? "review.hintRace" : "review.hint")}
            </p>
          )}
        </div>
        <div className="flex min-h-0 grow gap-4 portrait:min-h-48 portrait:flex-col">
          <Fit max={turn.showings.length > 1 ? 3 : 5} className="grow">
            <TurnSlips turn={turn} hasKeys={!isSimultaneous} />
          </Fit>
          <Points turn={turn} />
        </div>
        {isSimultaneous && first && (
          <SideButtons
            sides={turn.guessingSides}
            picked={first.guessedBy}
            onPick={markTeam}
            className={TEAM_BUTTONS}
          />
        )}
      </WithHat>
      <Controls
        controls={[
          turn.clock.limitMs !== null &&
            turn.showings.at(-1)?.outcome === "timedOut" &&
            !isTurnedOver && {
              label: t("control.addTime", { seconds: EXTRA_SECONDS }),
              keys: ["+"],
              Icon: TimerReset,
              run: () => send({ type: "addTime", turn: turn.number, seconds: EXTRA_SECONDS }),
            },
          {
            label: t("control.next"),
            keys: ONWARD,
            Icon: ArrowRight,
            run: () => send({ type: "next", turn: turn.number }),
            isMain: true,
            isDisabled: !isSettled,
          },
        ]}
      />
    </>
  );
}
