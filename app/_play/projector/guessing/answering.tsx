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
import { useBuzzer } from "@/app/_play/shared/use-buzzer";
import { EXTRA_SECONDS, type Moment } from "@/app/_play/shared/use-moment";
import { Emoji } from "@/app/_ui/emoji";
import { Controls, ONWARD } from "../parts/controls";
import { Interlude } from "../parts/interlude";
import { StageClock, moodAt, useStageMoment } from "../parts/stage-clock";
import { WithHat } from "../parts/with-hat";
import { HiddenWord } from "../stage/on-device";

/** The dots of a whole class add up to this width, which keeps them in one row. */
const DOTS_REM = 36;

interface Props {
  turn: ShownTurn;
  moment: Moment;
}

/** The countdown, and then the drawing, the app's clues or a face-down slip. */
function Centre({ turn, moment }: Props): ReactNode {
  const { t } = useTranslation("guessing");
  const table = useTable();
  const clues = useGame().frame?.guessing?.clues;
  if (moment.phase !== "play") return <Interlude moment={moment} />;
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
          <div className="mx-auto w-fit p-[0.15em]">
            <HiddenWord turn={turn} />
          </div>
          <p className="headline mt-[0.4em] text-[0.3em]">{t("answerQuietly")}</p>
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
          { ...reveal, keys: ["E"], isNeeded: true },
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
  const moment = useStageMoment(turn);
  useBuzzer(turn, moment, mayAct ? 0 : null);
  if (!moment) return null;
  return (
    <>
      <WithHat mood={moodAt(moment, turn.clock.limitMs)} above={<StageClock turn={turn} />}>
        <Fit max={3} className="h-16 shrink-0">
          <h2 className="headline">
            <Emoji emoji={picture} label="" /> <bdi>{line}</bdi>
          </h2>
        </Fit>
        <div data-dealt className="flex grow portrait:min-h-64 landscape:min-h-0">
          <Centre turn={turn} moment={moment} />
        </div>
        <div
          className={`flex h-24 shrink-0 items-center gap-5 rounded-(--round) ${count ? "bg-paper-deep px-5" : ""}`}
        >
          {count && (
            <p
              data-count
              className="flex shrink-0 items-baseline gap-2 text-2xl font-extrabold portrait:text-base"
            >
              <b key={count.right} className="headline stage-land text-7xl portrait:text-4xl">
                {t("screen:number", { value: count.right })}
              </b>{" "}
              {t("ofAsked", { asked: count.asked })}
            </p>
          )}
          <Fit max={Math.min(3, DOTS_REM / (count?.asked ?? 1))} className="h-20 grow" key={count?.asked}>
            {count && <CountMeter count={count} />}
          </Fit>
        </div>
      </WithHat>
      <AnsweringControls turn={turn} moment={moment} />
    </>
  );
}
