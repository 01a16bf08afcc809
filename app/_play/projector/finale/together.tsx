import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Fit } from "@/app/_play/shared/fit";
import { useTable } from "@/app/_play/shared/table-context";
import { teamColour } from "@/app/_ui/team";
import { Confetti } from "../effects/confetti";
import { CountUp } from "../effects/count-up";
import { WithHat } from "../parts/with-hat";
import { GoalBar } from "../score-strip";

/** The finale of a class that played together: one score, and everyone's name under it. */
export function Together({ target, reached }: { target: number; reached: number }): ReactNode {
  const { t } = useTranslation("screen");
  const { view, names } = useTable();
  const players = view.isUnnamed ? [] : view.sides.flatMap((side) => side.players);
  const isReached = reached >= target;
  return (
    <WithHat mood={isReached ? "cheering" : "happy"} size="large">
      <Fit max={4} className="headline grow-3 basis-0 portrait:min-h-40">
        <h2>{isReached ? t("goal.reached") : t("goal.missed", { count: reached })}</h2>
        <p aria-hidden className="stage-land mx-auto w-fit text-[2.6em] leading-none text-accent">
          <CountUp from={0} value={reached} />
        </p>
      </Fit>
      <GoalBar target={target} reached={reached} />
      {players.length > 0 && (
        <Fit max={2} className="grow-2 basis-0 portrait:min-h-40">
          <ul className="flex flex-wrap justify-center gap-[0.35em] p-[0.2em]">
            {players.map((player, order) => (
              <li
                key={player}
                data-team={teamColour(order)}
                style={{ "--order": order / 2 }}
                className="team-fill stage-land rounded-(--round) px-[0.5em] py-[0.1em] font-black ring-2 ring-white"
              >
                <bdi>{names[player]}</bdi>
              </li>
            ))}
          </ul>
        </Fit>
      )}
      {reached > 0 && <Confetti />}
    </WithHat>
  );
}
