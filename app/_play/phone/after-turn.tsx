import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { SideBadge } from "@/app/_play/shared/side";
import { Meaning } from "@/app/_play/shared/slip";
import { useTable, type ShownTurn } from "@/app/_play/shared/table-context";
import { useSettled } from "@/app/_play/shared/use-settled";
import { OutcomeChip } from "@/app/_ui/outcome";
import { WordText } from "@/app/_ui/word-text";
import { formatOf } from "@/lib/engine/format-of";
import { OwnStanding } from "./own-standing";
import { Scroll } from "./scroll";
import { Standings } from "./standings";
import { StealCard } from "./steal";
import { TapButton, TapRow } from "./tap";
import { usePhone } from "./use-phone";

/** A button that corrects one word's outcome, after a wrong tap or a guess that came with the buzzer. */
function Amend({ turn, showing }: { turn: ShownTurn; showing: number }): ReactNode {
  const { t } = useTranslation(["play", "screen"]);
  const { send, view } = useTable();
  const phone = usePhone(turn);
  const base = { type: "correct", turn: turn.number, showing } as const;
  if (!phone.may({ ...base, outcome: "timedOut" })) return null;
  const style = "min-h-11 max-w-full rounded-xl border border-line-strong px-3 text-sm font-bold";
  if (turn.showings[showing]?.outcome === "guessed") {
    return (
      <button type="button" className={style} onClick={() => send({ ...base, outcome: "timedOut" })}>
        {t("amend.notGuessed")}
      </button>
    );
  }
  if (turn.guessingSides.length === 1) {
    return (
      <button type="button" className={style} onClick={() => send({ ...base, outcome: "guessed" })}>
        {t("amend.guessed")}
      </button>
    );
  }
  return (
    <details>
      <summary className={`${style} content-center`}>{t("amend.guessed")}</summary>
      <div aria-label={t("screen:correct.who")} role="group" className="flex flex-wrap gap-1 pt-1">
        {turn.guessingSides.map(
          (side) =>
            view.sides[side] && (
              <button
                key={side}
                type="button"
                className={style}
                onClick={() => send({ ...base, outcome: "guessed", by: [side] })}
              >
                <SideBadge side={side} />
              </button>
            ),
        )}
      </div>
    </details>
  );
}

export function AfterTurn({ turn }: { turn: ShownTurn }): ReactNode {
  const { t } = useTranslation(["screen", "rules"]);
  const { isSimultaneous } = formatOf(useTable().view);
  const phone = usePhone(turn);
  const isSettled = useSettled();
  const guessed = turn.showings.filter(({ outcome }) => outcome === "guessed").length;
  return (
    <>
      <h2 aria-live="polite" className="headline text-center text-3xl">
        {isSimultaneous
          ? t("review.teamsGotIt", { count: turn.showings[0]?.guessedBy.length ?? 0 })
          : t("review.guessed", { count: guessed })}
      </h2>
      <Scroll>
        <StealCard turn={turn} phone={phone} />
        <OwnStanding />
        <ol className="flex flex-col gap-1.5">
          {turn.showings.map(({ word, outcome }, index) => (
            <li key={index} className="card flex flex-wrap items-center justify-between gap-2 px-3 py-1.5">
              <p className="flex min-w-0 flex-col items-start gap-0.5 leading-tight wrap-anywhere">
                {word ? (
                  <>
                    <WordText language={word.language} breaks={word.breaks} className="text-xl font-black">
                      {word.term}
                    </WordText>
                    <Meaning word={word} className="text-ink-soft" />
                  </>
                ) : (
                  <span className="font-bold">{t("review.folded", { number: index + 1 })}</span>
                )}
                <OutcomeChip outcome={outcome ?? "timedOut"}>
                  {t(`rules:outcome.${outcome ?? "timedOut"}`)}
                </OutcomeChip>
              </p>
              {isSettled && <Amend turn={turn} showing={index} />}
            </li>
          ))}
        </ol>
        <Standings />
      </Scroll>

      <TapRow>
        <TapButton
          phone={phone}
          look="main"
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
