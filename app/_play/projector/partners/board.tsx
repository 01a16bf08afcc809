import { Hand, Pause, Play, TimerReset } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Fit } from "@/app/_play/shared/fit";
import { useTable, type ShownTurn } from "@/app/_play/shared/table-context";
import { useBuzzer } from "@/app/_play/shared/use-buzzer";
import { useHelpControls } from "@/app/_play/shared/use-help-controls";
import { EXTRA_SECONDS } from "@/app/_play/shared/use-moment";
import { StemLine } from "@/app/_ui/stem-line";
import type { ShownHelp } from "@/lib/engine/protocol/word-help";
import { Controls, ONWARD } from "../parts/controls";
import { Interlude } from "../parts/interlude";
import { StageClock, moodAt, useStageMoment } from "../parts/stage-clock";
import { WithHat } from "../parts/with-hat";
import { TwistNews } from "../twists/twist-news";
import { BoardWord } from "./board-word";
import { useExplainersTask } from "./use-cues";

const MOST_STEMS = 3;

/** The help of a whole board. Words with no sentences of their own share a few stems, the first of each word's first. */
function pooled(helps: ShownHelp[]): ShownHelp | null {
  const [first] = helps;
  if (!first) return null;
  const ranked = helps.flatMap(({ stems }) => stems.map((stem, rank) => ({ stem, rank })));
  const stems = new Map(
    ranked.sort((a, b) => a.rank - b.rank).map(({ stem }) => [JSON.stringify(stem), stem]),
  );
  return {
    ...first,
    sentences: helps.flatMap(({ sentences }) => sentences),
    stems: [...stems.values()].slice(0, MOST_STEMS),
    hintsLeft: Math.max(...helps.map(({ hintsLeft }) => hintsLeft)),
  };
}

export function Board({ turn }: { turn: ShownTurn }): ReactNode {
  const { t } = useTranslation(["screen", "partners"]);
  const { view, send, mayAct } = useTable();
  const moment = useStageMoment(turn);
  useBuzzer(turn, moment, mayAct ? 0 : null);
  const help = pooled(view.boardHelp.filter((it) => it !== null));
  const { controls, hasMeanings } = useHelpControls(turn, help);
  const task = useExplainersTask(turn);
  if (!moment) return null;

  const about = { turn: turn.number };
  const isShowing = moment.phase === "play";
  const isPaused = moment.phase === "paused";
  const { length } = turn.board;
  return (
    <>
      <WithHat
        mood={moodAt(moment, turn.clock.limitMs)}
        size="small"
        above={
          <>
            <StageClock turn={turn} className="size-28 text-5xl" />
            <h2 className="headline text-center text-xl leading-tight wrap-anywhere">{task}</h2>
          </>
        }
      >
        <TwistNews />
        {isShowing ? (
          <ol
            aria-label={t("partners:board")}
            className={`grid min-h-0 grow auto-rows-fr gap-3 ${length === 3 || length > 4 ? "landscape:grid-cols-3" : length > 1 ? "landscape:grid-cols-2" : ""}`}
          >
            {turn.board.map((word, index) => (
              <BoardWord
                key={index}
                order={index}
                word={word}
                help={view.boardHelp[index] ?? null}
                hasMeanings={hasMeanings}
              />
            ))}
          </ol>
        ) : (
          <Interlude moment={moment} note={t("ready.faceAway")} />
        )}
        {isShowing && help && help.stems.length > 0 && (
          <Fit max={1.6} className="h-28 shrink-0">
            <div className="paper mx-auto w-fit px-[0.4em]">
              {help.stems.map((stem, index) => (
                <StemLine
                  key={index}
                  stem={stem}
                  language={help.language}
                  meaningLanguage={hasMeanings ? help.meaningLanguage : undefined}
                  className="py-[0.1em]"
                />
              ))}
            </div>
          </Fit>
        )}
      </WithHat>
      <Controls
        controls={[
          ...(isShowing
            ? controls.map(({ key, ...control }) => ({
                ...control,
                keys: [key],
                isNeeded: control.isPressed === undefined,
              }))
            : []),
          turn.clock.limitMs !== null && {
            label: t("control.addTime", { seconds: EXTRA_SECONDS }),
            keys: ["+"],
            Icon: TimerReset,
            run: () => send({ type: "addTime", ...about, seconds: EXTRA_SECONDS }),
          },
          {
            label: t(isPaused ? "control.resume" : "control.pause"),
            keys: isPaused ? ONWARD : ["Space"],
            Icon: isPaused ? Play : Pause,
            run: () => send({ type: isPaused ? "resume" : "pause", ...about }),
            isMain: isPaused,
          },
          {
            label: t("partners:finish"),
            keys: isPaused ? ["E"] : ["ArrowRight", "PageDown", "E"],
            Icon: Hand,
            run: () => send({ type: "endTurn", ...about }),
            isMain: !isPaused,
            isDisabled: moment.phase === "countdown",
          },
        ]}
      />
    </>
  );
}
