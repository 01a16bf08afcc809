import { Bot, Play, SkipForward, UserRoundCheck } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { ModeIcon } from "@/app/_play/shared/cards";
import { Fit } from "@/app/_play/shared/fit";
import { useGame } from "@/app/_play/shared/game-context";
import { useExplainer } from "@/app/_play/shared/guessing/use-explainer";
import { APP_READY_MS } from "@/app/_play/shared/guessing/use-move-on";
import { useTable, type ShownTurn } from "@/app/_play/shared/table-context";
import { Emoji } from "@/app/_ui/emoji";
import { SECOND } from "@/lib/engine/clock";
import { stalledMs } from "@/lib/engine/rights";
import { Controls, ONWARD } from "../parts/controls";
import { Speech, WithHat } from "../parts/with-hat";
import { useWordOnDevice } from "../stage/on-device";
import { useHold } from "./use-hold";
import { VolunteerDialog } from "./volunteer-dialog";

/** In these last seconds of the wait the room is told that the app will take the word. */
const WARNING_SECONDS = 5;

export function NextExplainer({ turn }: { turn: ShownTurn }): ReactNode {
  const { t } = useTranslation(["guessing", "screen", "rules"]);
  const { view, send, mayAct } = useTable();
  const withDevice = useGame().frame?.game?.withDevice;
  const { player, name, picture, line } = useExplainer(turn);
  const isOnDevice = useWordOnDevice();
  const [isChoosing, setChoosing] = useState(false);
  const about = { turn: turn.number };
  const isApps = player === undefined;
  const lacksDevice = !isApps && !isOnDevice;
  const { guessers } = turn.lineups[0];
  const hasNoGuesser = withDevice !== undefined && !guessers.some((it) => withDevice.includes(it));

  const start = (): void => send({ type: "start", ...about });
  const giveToApp = (): void => {
    send({ type: "giveToApp", ...about });
    start();
  };
  const waitMs = isApps ? APP_READY_MS : lacksDevice ? WARNING_SECONDS * SECOND : stalledMs(view);
  // The first word waits, because the class is still hearing the rules.
  const { secondsLeft, hold } = useHold(
    turn.number === 0 || hasNoGuesser ? null : waitMs,
    isApps ? start : giveToApp,
  );
  const notes = [
    turn.isWarmUp && t("screen:ready.warmUp"),
    hasNoGuesser && t("ready.noGuessers"),
    lacksDevice && t("ready.noDevice", { name }),
    !isApps &&
      secondsLeft !== null &&
      secondsLeft <= WARNING_SECONDS &&
      t("ready.appIn", { seconds: secondsLeft }),
  ].filter(Boolean);

  return (
    <>
      <WithHat mood={isApps ? "sly" : "happy"} size="large">
        <section aria-live="polite" className="flex min-h-0 grow portrait:min-h-56">
          <Fit max={8} className="grow">
            <Emoji
              emoji={picture}
              label=""
              className="stage-land inline-flex rounded-full bg-white p-[0.15em] shadow-card"
            />
            <h2 className="headline stage-land mx-auto w-fit px-[0.2em] [--order:2]">
              <bdi>{isApps ? line : name}</bdi>
            </h2>
          </Fit>
        </section>
        <Speech>
          <p className="text-2xl font-black">
            {t(isApps || lacksDevice ? "ready.devicesOut" : "ready.tapStart")}
          </p>
          {!isApps && (
            <p>
              <ModeIcon mode={turn.mode} className="me-2 inline size-6 text-accent" />
              <b className="me-2 font-black">{t(`rules:mode.${turn.mode}.name`)}</b>{" "}
              {t(`rules:mode.${turn.mode}.rule`)}
            </p>
          )}
          {notes.length > 0 && (
            <p className="w-fit rounded-xl bg-gold px-3 font-extrabold">{notes.join(" ")}</p>
          )}
        </Speech>
      </WithHat>
      <Controls
        controls={[
          hold,
          !isApps && {
            label: t("screen:control.skip"),
            keys: ["K"],
            Icon: SkipForward,
            run: () => send({ type: "skip", ...about, player }),
          },
          !isApps && {
            label: t("control.volunteer"),
            keys: ["V"],
            Icon: UserRoundCheck,
            run: () => setChoosing(true),
          },
          !isApps && {
            label: t("control.giveToApp"),
            keys: lacksDevice ? [...ONWARD, "G"] : ["G"],
            Icon: Bot,
            run: giveToApp,
            isMain: lacksDevice,
          },
          !lacksDevice && {
            label: t("screen:control.start"),
            keys: ONWARD,
            Icon: Play,
            run: start,
            isMain: true,
          },
        ]}
      />
      {isChoosing && mayAct && <VolunteerDialog turn={turn} onClose={() => setChoosing(false)} />}
    </>
  );
}
