import { Dices, Layers, Play, SkipForward, Sparkles } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { ConditionText, Die, ModeIcon } from "@/app/_play/shared/cards";
import { useTable, type ShownTurn } from "@/app/_play/shared/table-context";
import { SECOND } from "@/lib/engine/clock";
import { formatOf } from "@/lib/engine/format-of";
import { stalledMs } from "@/lib/engine/rights";
import { RoleCard } from "./role-card";
import { TapButton, TapRow } from "./tap";
import { usePhone } from "./use-phone";

export function ConditionNote({ turn }: { turn: ShownTurn }): ReactNode {
  return (
    turn.condition && (
      <p className="rounded-2xl border-2 border-gold bg-gold-wash px-3 py-1 text-center text-xl leading-tight">
        <ConditionText condition={turn.condition} />
      </p>
    )
  );
}

/**
 * Shows whose turn is next. In Salon it adds the task once its card is turned, and offers the die and the condition.
 */
export function BeforeTurn({ turn }: { turn: ShownTurn }): ReactNode {
  const { t } = useTranslation(["screen", "rules"]);
  const { view, version } = useTable();
  const { featured, hasTaskCards } = formatOf(view);
  const [stalledVersion, setStalledVersion] = useState<number>();
  const waitMs = stalledMs(view);
  useEffect(() => {
    const timer = setTimeout(() => setStalledVersion(version), waitMs);
    return () => clearTimeout(timer);
  }, [version, waitMs]);
  const phone = usePhone(turn, stalledVersion === version);
  const [explainer] = turn.lineups[0].explainers;
  const { mode, words, clock, roll, number } = turn;
  const isFaceDown = hasTaskCards && turn.phase === "ready";
  return (
    <>
      <div className="my-auto flex flex-col gap-3">
        <RoleCard turn={turn} phone={phone} />
        {!isFaceDown && (
          <div className="card flex flex-col gap-1 p-3 text-center">
            <p className="flex flex-wrap items-center justify-center gap-x-3 text-xl font-black">
              <span className="flex items-center gap-1 text-accent">
                <ModeIcon mode={mode} className="size-6" />
                {t(`rules:mode.${mode}.name`)}
              </span>
              {hasTaskCards && <span>{t("rules:card.words", { count: words ?? 0 })}</span>}
              {clock.limitMs !== null && (
                <span>{t("rules:card.seconds", { seconds: clock.limitMs / SECOND })}</span>
              )}
              {roll && <Die roll={roll} className="size-7 animate-roll" />}
            </p>
            <p className="text-sm text-ink-soft">{t(`rules:mode.${mode}.rule`)}</p>
          </div>
        )}
        <ConditionNote turn={turn} />
        {turn.isWarmUp && <p className="text-center font-bold">{t("ready.warmUp")}</p>}
      </div>
      <TapRow>
        {featured === "explainers" && explainer !== undefined && (
          <TapButton
            phone={phone}
            command={{ type: "skip", turn: number, player: explainer }}
            Icon={SkipForward}
          >
            {t("control.skip")}
          </TapButton>
        )}
      </TapRow>
      <TapRow>
        {turn.canRoll && (
          <TapButton phone={phone} command={{ type: "roll", turn: number }} Icon={Dices}>
            {t("salon.roll")}
          </TapButton>
        )}
        {turn.canDrawCondition && (
          <TapButton phone={phone} command={{ type: "drawCondition", turn: number }} Icon={Sparkles}>
            {t("salon.drawCondition")}
          </TapButton>
        )}
      </TapRow>
      <TapRow>
        <TapButton
          phone={phone}
          look="main"
          command={{ type: isFaceDown ? "turnCard" : "start", turn: number }}
          Icon={isFaceDown ? Layers : Play}
        >
          {t(isFaceDown ? "salon.turnCard" : "control.start")}
        </TapButton>
      </TapRow>
    </>
  );
}
