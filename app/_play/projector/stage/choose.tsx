import { Dices, Play, Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { CARD, ConditionText, ModeIcon } from "@/app/_play/shared/cards";
import { Fit } from "@/app/_play/shared/fit";
import { useNames } from "@/app/_play/shared/side";
import { useTable, type ShownTurn } from "@/app/_play/shared/table-context";
import { WordText } from "@/app/_ui/word-text";
import { SECOND } from "@/lib/engine/clock";
import { CONDITION_CARDS, rollPoints } from "@/lib/engine/salon-cards";
import { Controls, ONWARD } from "../parts/controls";
import { WithHat } from "../parts/with-hat";
import { RollingDie } from "./rolling-die";

const FACE_DOWN = `${CARD} card-back stage-rise font-black`;

/** A card that is dealt face down and turns over. */
function Turning({ className, children }: { className: string; children: ReactNode }): ReactNode {
  return (
    <div className="turning-card">
      <div aria-hidden className={`${CARD} card-back`} />
      <div className={`${CARD} shadow-card ${className}`}>{children}</div>
    </div>
  );
}

/** Salon's step before a turn: the task card is face up, and the explainer may roll the die or draw a condition. */
export function Choose({ turn }: { turn: ShownTurn }): ReactNode {
  const { t } = useTranslation(["screen", "rules"]);
  const { send, learned, info, mayAct } = useTable();
  const namesOf = useNames();
  const { mode, words, roll, condition, canRoll, canDrawCondition, clock } = turn;
  const rollDie = (): void => send({ type: "roll", turn: turn.number });
  const drawCondition = (): void => send({ type: "drawCondition", turn: turn.number });
  const bonus = (points: number): ReactNode => (
    <span className="rounded-[0.8em] bg-gold px-[0.5em] text-[0.7em] font-black">
      {t("salon.bonus", { points })}
    </span>
  );

  return (
    <>
      <WithHat mood={roll || condition ? "startled" : "sly"}>
        <h2 className="headline shrink-0 text-center text-5xl leading-snug wrap-break-word landscape:truncate">
          <bdi>{namesOf(turn.lineups[0].explainers)}</bdi>
        </h2>
        <Fit max={2.6} className="grow">
          <div
            aria-live="polite"
            className="mx-auto flex items-center justify-center gap-[0.6em] p-[0.4em] portrait:flex-wrap landscape:w-max"
          >
            {canRoll && (
              <button type="button" disabled={!mayAct} onClick={rollDie} className={FACE_DOWN}>
                <Dices aria-hidden className="size-[2.4em]" />
                <span className="text-[0.7em] portrait:text-[0.95em]">{t("salon.rollOffer")}</span>
              </button>
            )}
            {roll && (
              <div className={`${CARD} border-transparent`}>
                <RollingDie roll={roll} />
                {bonus(rollPoints(roll))}
              </div>
            )}
            <Turning className="border-accent bg-card font-black">
              <ModeIcon mode={mode} className="size-[2.4em] text-accent" />
              <WordText language={info.learnedLocale} className="text-[1.1em] text-accent">
                {learned(`mode.${mode}.name`)}
              </WordText>
              <WordText language={info.learnedLocale}>
                {learned("card.words", { count: words ?? 0 })}
              </WordText>
              {clock.limitMs !== null && (
                <span key={clock.limitMs} className="animate-pop text-[1.6em]">
                  {t("rules:card.seconds", { seconds: clock.limitMs / SECOND })}
                </span>
              )}
            </Turning>
            {canDrawCondition && (
              <button type="button" disabled={!mayAct} onClick={drawCondition} className={FACE_DOWN}>
                <Sparkles aria-hidden className="size-[2.4em]" />
                <span className="text-[0.7em] portrait:text-[0.95em]">{t("salon.conditionOffer")}</span>
              </button>
            )}
            {condition && (
              <Turning className="border-gold bg-gold-wash">
                <Sparkles aria-hidden className="size-[1.4em] shrink-0" />
                <span className="text-[0.85em]">
                  <ConditionText condition={condition} />
                </span>
                {bonus(CONDITION_CARDS[condition].points)}
              </Turning>
            )}
          </div>
        </Fit>
        <p className="text-center text-xl font-bold text-ink-soft">{t(`rules:mode.${mode}.rule`)}</p>
      </WithHat>
      <Controls
        controls={[
          canRoll && { label: t("salon.roll"), keys: ["D"], Icon: Dices, run: rollDie, isNeeded: true },
          canDrawCondition && {
            label: t("salon.drawCondition"),
            keys: ["C"],
            Icon: Sparkles,
            run: drawCondition,
            isNeeded: true,
          },
          {
            label: t("control.start"),
            keys: ONWARD,
            Icon: Play,
            run: () => send({ type: "start", turn: turn.number }),
            isMain: true,
          },
        ]}
      />
    </>
  );
}
