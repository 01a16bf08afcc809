import { Dices, Play, Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { CARD, ConditionText, Die, ModeIcon } from "@/app/_play/shared/cards";
import { Fit } from "@/app/_play/shared/fit";
import { useNames } from "@/app/_play/shared/side";
import { useTable, type ShownTurn } from "@/app/_play/shared/table-context";
import { WordText } from "@/app/_ui/word-text";
import { SECOND } from "@/lib/engine/clock";
import { CONDITION_CARDS, rollPoints } from "@/lib/engine/salon-cards";
import { Controls, ONWARD } from "../parts/controls";

const FACE_DOWN = `${CARD} border-dashed border-line-strong font-extrabold text-ink-soft`;

/** Salon's step before a turn: the task card is face up, and the explainer may roll the die or draw a condition. */
export function Choose({ turn }: { turn: ShownTurn }): ReactNode {
  const { t } = useTranslation(["screen", "rules"]);
  const { send, learned, info, mayAct } = useTable();
  const namesOf = useNames();
  const { mode, words, roll, condition, canRoll, canDrawCondition, clock } = turn;
  const rollDie = (): void => send({ type: "roll", turn: turn.number });
  const drawCondition = (): void => send({ type: "drawCondition", turn: turn.number });
  const bonus = (points: number): ReactNode => (
    <span className="rounded-full bg-gold px-[0.5em] text-[0.7em] font-black">
      {t("salon.bonus", { points })}
    </span>
  );

  return (
    <>
      <h2 className="text-center text-4xl leading-snug font-black wrap-break-word landscape:truncate">
        <bdi>{namesOf(turn.lineups[0].explainers)}</bdi>
      </h2>
      <Fit max={2.4} className="grow">
        <div
          aria-live="polite"
          className="mx-auto flex items-center justify-center gap-[0.9em] p-[0.3em] perspective-distant portrait:flex-wrap landscape:w-max"
        >
          {canRoll && (
            <button type="button" disabled={!mayAct} onClick={rollDie} className={FACE_DOWN}>
              <Dices aria-hidden className="size-[2.4em]" />
              <span className="text-[0.7em] portrait:text-[0.95em]">{t("salon.rollOffer")}</span>
            </button>
          )}
          {roll && (
            <div className={`${CARD} border-transparent`}>
              <Die roll={roll} className="size-[4.5em] animate-roll" />
              {bonus(rollPoints(roll))}
            </div>
          )}
          <div className={`${CARD} animate-flip border-accent bg-card font-black shadow-card`}>
            <ModeIcon mode={mode} className="size-[2.4em] text-accent" />
            <WordText language={info.learnedLocale} className="text-[1.1em] text-accent">
              {learned(`mode.${mode}.name`)}
            </WordText>
            <WordText language={info.learnedLocale}>{learned("card.words", { count: words ?? 0 })}</WordText>
            {clock.limitMs !== null && (
              <span key={clock.limitMs} className="animate-pop text-[1.6em]">
                {t("rules:card.seconds", { seconds: clock.limitMs / SECOND })}
              </span>
            )}
          </div>
          {canDrawCondition && (
            <button type="button" disabled={!mayAct} onClick={drawCondition} className={FACE_DOWN}>
              <Sparkles aria-hidden className="size-[2.4em]" />
              <span className="text-[0.7em] portrait:text-[0.95em]">{t("salon.conditionOffer")}</span>
            </button>
          )}
          {condition && (
            <div className={`${CARD} animate-flip border-gold bg-gold-wash shadow-card`}>
              <Sparkles aria-hidden className="size-[1.4em] shrink-0" />
              <span className="text-[0.85em]">
                <ConditionText condition={condition} />
              </span>
              {bonus(CONDITION_CARDS[condition].points)}
            </div>
          )}
        </div>
      </Fit>
      <p className="text-center text-xl font-bold text-ink-soft">{t(`rules:mode.${mode}.rule`)}</p>
      <Controls
        controls={[
          canRoll && { label: t("salon.roll"), keys: ["D"], Icon: Dices, run: rollDie },
          canDrawCondition && {
            label: t("salon.drawCondition"),
            keys: ["C"],
            Icon: Sparkles,
            run: drawCondition,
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
