import { Play } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Canvas } from "@/app/_play/shared/canvas";
import { ModeIcon } from "@/app/_play/shared/cards";
import { useGame } from "@/app/_play/shared/game-context";
import { useTable, type ShownTurn } from "@/app/_play/shared/table-context";
import { TurnClock } from "@/app/_play/shared/turn-clock";
import { useMoment } from "@/app/_play/shared/use-moment";
import { WordInPlay } from "@/app/_play/shared/word-in-play";
import { formatOf } from "@/lib/engine/format-of";
import { ConditionNote } from "./before-turn";
import { ClockNotice, PauseButton } from "./clock-parts";
import { ExplainersWord } from "./explainers-word";
import { SilentGuess } from "./guessing/silent-guess";
import { Marks, Penalties } from "./marks";
import { RoleCard } from "./role-card";
import { TapButton, TapRow } from "./tap";
import { usePhone } from "./use-phone";
import { usePhoneBuzzer } from "./use-phone-buzzer";

export function DuringTurn({ turn }: { turn: ShownTurn }): ReactNode {
  const { t } = useTranslation(["screen", "rules"]);
  const { view, mayAct } = useTable();
  const phone = usePhone(turn);
  const moment = useMoment(turn);
  usePhoneBuzzer(turn, moment, phone);
  const question = useGame().frame?.guessing?.question;
  if (!moment) return null;

  const { phase } = moment;
  const isShowing = phase === "play" || phase === "lastAnswer";
  const isDrawing = isShowing && turn.mode === "draw" && view.hasCanvas;
  const guessed = turn.showings.filter(({ outcome }) => outcome === "guessed").length;
  const marks = { turn, phone, isDisabled: !isShowing };
  const isCompact =
    (turn.mode === "draw" && view.hasCanvas) ||
    (mayAct && view.support === "help" && turn.mode === "explain");
  return (
    <div data-compact={isCompact || undefined} className="contents">
      <div className="flex shrink-0 items-center gap-3">
        <div className="shrink-0 in-data-compact:[zoom:0.6]">
          <TurnClock moment={moment} limitMs={turn.clock.limitMs} />
        </div>
        <div className="min-w-0 grow text-lg leading-tight font-extrabold">
          <p className="flex items-center gap-1">
            <ModeIcon mode={turn.mode} className="size-5" />
            {t(`rules:mode.${turn.mode}.name`)}
          </p>
          <p className="text-good">
            {!formatOf(view).isSimultaneous &&
              (turn.words === null
                ? t("playing.guessed", { count: guessed })
                : t("playing.guessedOf", { guessed, words: turn.words }))}
          </p>
          <p role="status" className="text-bad">
            {phase === "lastAnswer" && t("playing.lastAnswer")}
          </p>
        </div>
        {phase !== "paused" && <PauseButton turn={turn} phone={phone} />}
      </div>
      {mayAct && phase !== "paused" && <Penalties {...marks} />}
      <ConditionNote turn={turn} />
      {!isShowing && <ClockNotice moment={moment} />}
      {isShowing && question && <SilentGuess turn={turn} question={question} />}
      {isShowing && !mayAct && !question && (
        <div className={isDrawing ? "" : "my-auto"}>
          <RoleCard turn={turn} phone={phone} isBrief={isDrawing} />
        </div>
      )}
      {isShowing && mayAct && <ExplainersWord turn={turn} phone={phone} />}
      {isShowing && !mayAct && (isDrawing || turn.wordBank.length > 0) && (
        <div data-in-hand={isDrawing || undefined} className="flex min-h-44 grow">
          {isDrawing ? <Canvas turn={turn} isOnPhone /> : <WordInPlay turn={turn} />}
        </div>
      )}
      {phase === "paused" ? (
        <TapRow>
          <TapButton phone={phone} look="main" command={{ type: "resume", turn: turn.number }} Icon={Play}>
            {t("control.resume")}
          </TapButton>
        </TapRow>
      ) : (
        mayAct && <Marks {...marks} />
      )}
    </div>
  );
}
