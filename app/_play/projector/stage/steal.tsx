import { ArrowRight, Eye, TimerReset } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Fit } from "@/app/_play/shared/fit";
import { Slip, TaughtWord } from "@/app/_play/shared/slip";
import type { Steal } from "@/app/_play/shared/steal-of";
import { useTable, type ShownTurn } from "@/app/_play/shared/table-context";
import { EXTRA_SECONDS } from "@/app/_play/shared/use-moment";
import { useSettled } from "@/app/_play/shared/use-settled";
import { Controls, ONWARD } from "../parts/controls";
import { SideButtons, TEAM_BUTTONS } from "../parts/side-buttons";
import { WithHat } from "../parts/with-hat";

interface Props {
  turn: ShownTurn;
  steal: Steal;
}

/** The other teams agree on the missed word, it is turned over, and the teacher marks those who had it. */
export function StealStage({ turn, steal: { number, word, thieves, toggle } }: Props): ReactNode {
  const { t } = useTranslation(["rules", "screen"]);
  const { send } = useTable();
  const isSettled = useSettled();
  const which = number === turn.showings.length ? t("steal.last") : t("steal.numbered", { number });
  const reveal = (): void => send({ type: "reveal", turn: turn.number });
  const end = (): void => send({ type: "endSteal", turn: turn.number });
  const mayAddTime = !word && turn.clock.limitMs !== null && turn.showings.at(-1)?.outcome === "timedOut";
  return (
    <>
      <WithHat mood={word ? "watching" : "sly"} size="large">
        <div role="status" className="text-center">
          <h2 className="headline stage-land mx-auto w-fit text-7xl leading-tight text-accent portrait:text-5xl">
            {t("steal.title")}
          </h2>
          <p className="text-2xl font-bold">{word ? t("steal.who") : `${which} ${t("steal.agree")}`}</p>
        </div>
        <Fit max={7} className="grow portrait:min-h-32">
          <div key={word?.term} className="stage-turn mx-auto flex w-fit p-[0.15em]">
            {word ? (
              <TaughtWord word={word} />
            ) : (
              <Slip level="simple" className="px-[1.5em] font-black">
                {t("steal.hidden")}
              </Slip>
            )}
          </div>
        </Fit>
        {word && (
          <SideButtons
            sides={turn.stealingSides}
            picked={thieves}
            onPick={(side) => send(toggle(side))}
            className={TEAM_BUTTONS}
          />
        )}
      </WithHat>
      <Controls
        controls={[
          mayAddTime && {
            label: t("screen:control.addTime", { seconds: EXTRA_SECONDS }),
            keys: ["+"],
            Icon: TimerReset,
            run: () => send({ type: "addTime", turn: turn.number, seconds: EXTRA_SECONDS }),
          },
          !word && { label: t("steal.skip"), keys: ["K"], run: end, isNeeded: true },
          {
            label: word ? t("screen:control.next") : t("steal.reveal"),
            keys: ONWARD,
            Icon: word ? ArrowRight : Eye,
            run: word ? end : reveal,
            isMain: true,
            isDisabled: !isSettled,
          },
        ]}
      />
    </>
  );
}
