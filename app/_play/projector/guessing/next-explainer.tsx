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
      <section
        aria-live="polite"
        className="flex min-h-0 grow rounded-3xl bg-accent p-4 text-white portrait:min-h-56"
      >
        <Fit max={6} className="grow">
          <Emoji emoji={picture} label="" className="inline-block animate-pop text-[1.5em]" />
          <h2 className="font-black">
            <bdi>{isApps ? line : name}</bdi>
          </h2>
          <p className="mt-[0.3em] text-[max(1rem,0.36em)] font-extrabold text-gold">
            {t(isApps || lacksDevice ? "ready.devicesOut" : "ready.tapStart")}
          </p>
        </Fit>
      </section>
      <div className="mx-auto flex min-h-20 max-w-6xl flex-col items-center justify-center gap-1 text-center text-lg portrait:text-sm">
        {turn.number === 0 && <p>{t(`rules:format.${view.format}.how`)}</p>}
        {!isApps && (
          <p>
            <ModeIcon mode={turn.mode} className="me-2 inline size-6 text-accent" />
            <b className="me-2 font-black">{t(`rules:mode.${turn.mode}.name`)}</b>{" "}
            {t(`rules:mode.${turn.mode}.rule`)}
          </p>
        )}
        {notes.length > 0 && (
          <p className="rounded-2xl bg-gold px-4 text-xl font-extrabold">{notes.join(" ")}</p>
        )}
      </div>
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
