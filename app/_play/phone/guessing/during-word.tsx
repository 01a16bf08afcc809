import { Eye, Flag, Play, SkipForward } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Canvas } from "@/app/_play/shared/canvas";
import { useGame } from "@/app/_play/shared/game-context";
import { ClueList } from "@/app/_play/shared/guessing/clue-list";
import { useExplainer } from "@/app/_play/shared/guessing/use-explainer";
import { useTable, type ShownTurn } from "@/app/_play/shared/table-context";
import { TurnClock } from "@/app/_play/shared/turn-clock";
import { useMoment } from "@/app/_play/shared/use-moment";
import { ClockNotice, PauseButton } from "../clock-parts";
import { ExplainersWord } from "../explainers-word";
import { Message } from "../phone-parts";
import { TapButton, TapRow } from "../tap";
import { usePhone, type Phone } from "../use-phone";
import { usePhoneBuzzer } from "../use-phone-buzzer";
import { AnswerBox } from "./answer-box";

function Explaining({ turn, phone }: { turn: ShownTurn; phone: Phone }): ReactNode {
  const { t } = useTranslation(["screen", "guessing"]);
  const about = { turn: turn.number, showing: turn.showings.length - 1 };
  return (
    <>
      <ExplainersWord turn={turn} phone={phone} />
      <TapRow>
        <TapButton phone={phone} look="bad" command={{ type: "foul", ...about }} Icon={Flag}>
          {t("control.foul")}
        </TapButton>
        {turn.passesLeft !== 0 && (
          <TapButton phone={phone} command={{ type: "pass", ...about }} Icon={SkipForward}>
            {t("guessing:control.otherWord")}
          </TapButton>
        )}
      </TapRow>
      {/* With a clock, an explainer could only cut slower classmates off. */}
      {(turn.clock.limitMs === null || phone.role === "referee") && (
        <TapRow>
          <TapButton phone={phone} command={{ type: "endTurn", turn: turn.number }} Icon={Eye}>
            {t("guessing:control.reveal")}
          </TapButton>
        </TapRow>
      )}
    </>
  );
}

function Guessing({ turn, phone: { role } }: { turn: ShownTurn; phone: Phone }): ReactNode {
  const { t } = useTranslation("guessing");
  const { view } = useTable();
  const { clues, question } = useGame().frame?.guessing ?? {};
  return (
    <>
      {clues && (
        <div className="shrink-0 rounded-2xl bg-accent-wash p-1 text-2xl leading-tight wrap-anywhere">
          <ClueList clues={clues} hasMeanings={question !== undefined && question.kind !== "typed"} />
        </div>
      )}
      {turn.mode === "draw" && view.hasCanvas && (
        <div className="flex aspect-video max-h-[35dvh] w-full shrink-0">
          <Canvas turn={turn} isOnPhone />
        </div>
      )}
      {question && <AnswerBox key={question.showing} turn={turn} question={question} />}
      {role === "listener" && <Message picture="👂" title={t("nextWord")} />}
    </>
  );
}

export function DuringWord({ turn }: { turn: ShownTurn }): ReactNode {
  const { t } = useTranslation(["screen", "guessing", "rules"]);
  const count = useGame().frame?.guessing?.count;
  const { line } = useExplainer(turn);
  const phone = usePhone(turn);
  const moment = useMoment(turn);
  usePhoneBuzzer(turn, moment, phone);
  if (!moment) return null;

  const { phase } = moment;
  const Playing = turn.word ? Explaining : Guessing;
  return (
    <div data-compact className="contents">
      <div className="flex shrink-0 items-center gap-3">
        <div className="shrink-0 [zoom:0.6]">
          <TurnClock moment={moment} limitMs={turn.clock.limitMs} />
        </div>
        <div className="min-w-0 grow text-lg leading-tight font-extrabold wrap-anywhere">
          <h2>{phone.role === "explainer" ? t(`rules:mode.${turn.mode}.name`) : line}</h2>
          {count && <p className="text-xl font-black text-good">{t("guessing:haveIt", { ...count })}</p>}
        </div>
        {phase !== "paused" && <PauseButton turn={turn} phone={phone} />}
      </div>
      {phase === "play" ? <Playing turn={turn} phone={phone} /> : <ClockNotice moment={moment} />}
      {phase === "paused" && (
        <TapRow>
          <TapButton phone={phone} look="main" command={{ type: "resume", turn: turn.number }} Icon={Play}>
            {t("control.resume")}
          </TapButton>
        </TapRow>
      )}
    </div>
  );
}
