import { ArrowLeft, ArrowRight, Hand, Pause, Play, SkipForward } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useHands } from "@/app/_play/shared/partners/use-hands";
import { SideBadge } from "@/app/_play/shared/side";
import { TaughtWord } from "@/app/_play/shared/slip";
import { type ShownTurn } from "@/app/_play/shared/table-context";
import { TurnClock } from "@/app/_play/shared/turn-clock";
import { useBuzzer } from "@/app/_play/shared/use-buzzer";
import { useMoment } from "@/app/_play/shared/use-moment";
import { useSettled } from "@/app/_play/shared/use-settled";
import { OwnStanding } from "./own-standing";
import { Scroll } from "./scroll";
import { TapButton, TapRow } from "./tap";
import { usePhone, type Phone } from "./use-phone";

function Counting({ turn, phone }: { turn: ShownTurn; phone: Phone }): ReactNode {
  const { t } = useTranslation(["screen", "rules"]);
  const { steps, at } = useHands(turn);
  const isSettled = useSettled();
  const step = steps[at];
  const word = step && turn.showings[step.showing]?.word;
  return (
    <>
      <Scroll>
        {step && word && (
          <>
            <p className="flex flex-col items-center gap-2 text-center text-3xl font-black wrap-anywhere">
              {turn.lineups.length > 1 && <SideBadge side={step.side} />}
              <TaughtWord word={word} />
            </p>
            <div dir="ltr" className="grid grid-cols-5 gap-1.5">
              {Array.from({ length: step.pairs + 1 }, (_, count) => (
                <TapButton
                  key={count}
                  phone={phone}
                  command={{
                    type: "tally",
                    turn: turn.number,
                    showing: step.showing,
                    side: step.side,
                    count,
                  }}
                >
                  {t("number", { value: count })}
                </TapButton>
              ))}
            </div>
          </>
        )}
      </Scroll>
      <TapRow>
        <TapButton
          phone={phone}
          command={{ type: "askHands", turn: turn.number, step: at - 1 }}
          Icon={ArrowLeft}
          isDisabled={at === 0}
        >
          {t("control.back")}
        </TapButton>
        <TapButton
          phone={phone}
          command={{ type: "askHands", turn: turn.number, step: at + 1 }}
          Icon={SkipForward}
          isDisabled={!step}
        >
          {t("control.skipCount")}
        </TapButton>
      </TapRow>
      <TapRow>
        <TapButton
          phone={phone}
          look={step ? "plain" : "main"}
          command={{ type: "next", turn: turn.number }}
          Icon={ArrowRight}
          isDisabled={!isSettled}
        >
          {t("control.next")}
        </TapButton>
      </TapRow>
    </>
  );
}

/** Partners is played from the projector. The teacher's remote runs it, and a student's device only points there. */
export function BoardStage({ turn }: { turn: ShownTurn }): ReactNode {
  const { t } = useTranslation(["screen", "rules"]);
  const phone = usePhone(turn);
  const moment = useMoment(turn);
  const isReferee = phone.role === "referee";
  useBuzzer(turn, moment, isReferee ? 0 : null);
  if (isReferee && turn.phase === "review") return <Counting turn={turn} phone={phone} />;
  const about = { turn: turn.number };
  const isPaused = moment?.phase === "paused";
  return (
    <>
      <Scroll>
        <div className="flex flex-col items-center gap-3 text-center text-xl font-bold">
          <h2 className="headline text-3xl">{t("rules:format.partners.name")}</h2>
          {moment && <TurnClock moment={moment} limitMs={turn.clock.limitMs} />}
          <p>{t("rules:format.partners.how")}</p>
        </div>
        {!moment && turn.number > 0 && <OwnStanding />}
      </Scroll>
      {moment && (
        <TapRow>
          <TapButton
            phone={phone}
            command={{ type: isPaused ? "resume" : "pause", ...about }}
            Icon={isPaused ? Play : Pause}
          >
            {t(isPaused ? "control.resume" : "control.pause")}
          </TapButton>
          <TapButton
            phone={phone}
            command={{ type: "endTurn", ...about }}
            Icon={Hand}
            isDisabled={moment.phase === "countdown"}
          >
            {t("control.endTurn")}
          </TapButton>
        </TapRow>
      )}
      {turn.phase === "ready" && (
        <TapRow>
          <TapButton phone={phone} look="main" command={{ type: "start", ...about }} Icon={Play}>
            {t("control.start")}
          </TapButton>
        </TapRow>
      )}
    </>
  );
}
