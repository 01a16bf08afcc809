import { Eye, Pause, Play, SkipForward, TimerReset } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Canvas } from "@/app/_play/shared/canvas";
import { Fit } from "@/app/_play/shared/fit";
import { useGame } from "@/app/_play/shared/game-context";
import { ClueList } from "@/app/_play/shared/guessing/clue-list";
import { CountMeter } from "@/app/_play/shared/guessing/count-meter";
import { useExplainer } from "@/app/_play/shared/guessing/use-explainer";
import { TableContext, useTable, type ShownTurn } from "@/app/_play/shared/table-context";
import { TurnClock } from "@/app/_play/shared/turn-clock";
import { useBuzzer } from "@/app/_play/shared/use-buzzer";
import { EXTRA_SECONDS, useMoment, type Moment } from "@/app/_play/shared/use-moment";
import { Emoji } from "@/app/_ui/emoji";
import { Controls, ONWARD } from "../parts/controls";
import { HiddenWord } from "../stage/on-device";

/** The dots of a whole class add up to this width, which keeps them in one row. */
const DOTS_REM = 50;

interface Props {
  turn: ShownTurn;
  moment: Moment;
}

/** The countdown, and then the drawing, the app's clues or a face-down slip. */
function Centre({ turn, moment: { phase, seconds } }: Props): ReactNode {
  const { t } = useTranslation(["screen", "guessing"]);
  const table = useTable();
  const clues = useGame().frame?.guessing?.clues;
  if (phase !== "play") {
    return (
      <Fit max={phase === "countdown" ? 16 : 7} className="grow font-black">
        <p key={seconds} className={phase === "countdown" ? "mx-auto w-fit animate-pop" : ""}>
          {phase === "countdown"
            ? t("number", { value: seconds })
            : t(phase === "paused" ? "playing.paused" : "playing.timeUp")}
        </p>
      </Fit>
    );
  }
  if (turn.mode === "draw" && table.view.hasCanvas) {
    // The explainer draws on their own device, so this screen needs no pens.
    return (
      <TableContext value={{ ...table, mayAct: false }}>
        <Canvas turn={turn} />
      </TableContext>
    );
  }
  return (
    <Fit max={clues ? 4.5 : 8} className="grow">
      {clues ? (
        <ClueList clues={clues} />
      ) : (
        <>
          <div className="mx-auto w-fit rounded-[0.3em] bg-accent-wash p-[0.25em] text-ink">
            <HiddenWord turn={turn} />
          </div>
          <p className="mt-[0.4em] text-[0.3em] font-extrabold">{t("guessing:answerQuietly")}</p>
        </>
      )}
    </Fit>
  );
}

function AnsweringControls({ turn, moment }: Props): ReactNode {
  const { t } = useTranslation(["screen", "guessing"]);
  const { send } = useTable();
  const about = { turn: turn.number };
  const aboutWord = { ...about, showing: turn.showings.length - 1 };
  const isDisabled = moment.phase === "countdown";
  const reveal = {
    label: t("guessing:control.reveal"),
    Icon: Eye,
    run: () => send({ type: "endTurn", ...about }),
  };
  if (moment.phase === "paused") {
    const resume = { label: t("control.resume"), Icon: Play, run: () => send({ type: "resume", ...about }) };
    return (
      <Controls
        controls={[
          { ...reveal, keys: ["E"] },
          { ...resume, keys: ONWARD, isMain: true },
        ]}
      />
    );
  }
  return (
    <Controls
      controls={[
        {
          label: t("control.pause"),
          keys: ["Space", "H"],
          Icon: Pause,
          run: () => send({ type: "pause", ...about }),
        },
        turn.clock.limitMs !== null && {
          label: t("control.addTime", { seconds: EXTRA_SECONDS }),
          keys: ["+"],
          Icon: TimerReset,
          run: () => send({ type: "addTime", ...about, seconds: EXTRA_SECONDS }),
        },
        turn.passesLeft !== 0 && {
          label: t("guessing:control.otherWord"),
          keys: ["ArrowLeft", "PageUp"],
          Icon: SkipForward,
          run: () => send({ type: "pass", ...aboutWord }),
          isDisabled,
        },
        { ...reveal, keys: ["ArrowRight", "PageDown", "E"], isMain: true, isDisabled },
      ]}
    />
  );
}

export function Answering({ turn }: { turn: ShownTurn }): ReactNode {
  const { t } = useTranslation(["guessing", "screen"]);
  const { mayAct } = useTable();
  const count = useGame().frame?.guessing?.count;
  const { picture, line } = useExplainer(turn);
  const moment = useMoment(turn);
  useBuzzer(turn, moment, mayAct ? 0 : null);
  if (!moment) return null;
  return (
    <>
      <section className="flex min-h-0 grow flex-col gap-3 rounded-3xl bg-accent p-4 text-white">
        <div className="flex min-h-0 grow gap-4 portrait:flex-col">
          <div className="flex min-w-0 grow flex-col gap-2 portrait:min-h-64">
            <Fit max={2.8} className="h-16 shrink-0">
              <h2 className="font-black">
                <Emoji emoji={picture} label="" /> <bdi>{line}</bdi>
              </h2>
            </Fit>
            <Centre turn={turn} moment={moment} />
          </div>
          <div className="flex shrink-0 items-center justify-evenly gap-2 rounded-2xl bg-card p-3 text-ink landscape:w-60 landscape:flex-col">
            <div className="landscape:[zoom:1.9]">
              <TurnClock moment={moment} limitMs={turn.clock.limitMs} />
            </div>
            {count && (
              <p
                data-count
                className="flex flex-col items-center text-center text-2xl leading-tight font-extrabold"
              >
                <b key={count.right} className="animate-pop text-8xl font-black text-good">
                  {t("screen:number", { value: count.right })}
                </b>{" "}
                {t("ofAsked", { asked: count.asked })}
              </p>
            )}
          </div>
        </div>
        <Fit max={Math.min(3, DOTS_REM / (count?.asked ?? 1))} className="h-14 shrink-0">
          {count && <CountMeter count={count} />}
        </Fit>
      </section>
      <AnsweringControls turn={turn} moment={moment} />
    </>
  );
}
