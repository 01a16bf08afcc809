import { ArrowLeft, ArrowRight, FastForward, Hand, SkipForward } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Fit } from "@/app/_play/shared/fit";
import { useHands, type HandsCursor } from "@/app/_play/shared/partners/use-hands";
import { SideBadge } from "@/app/_play/shared/side";
import { TaughtWord } from "@/app/_play/shared/slip";
import { useTable, type ShownTurn } from "@/app/_play/shared/table-context";
import { useSettled } from "@/app/_play/shared/use-settled";
import { Hat } from "@/app/_ui/hat";
import { OutcomeChip } from "@/app/_ui/outcome";
import { Controls, ONWARD } from "../parts/controls";
import { WithHat } from "../parts/with-hat";
import { CountPad } from "./count-pad";
import { PairCounts } from "./pair-counts";

/** The board's words, face down until their turn. A tap on one counts it again. */
function Words({ turn, hands }: { turn: ShownTurn; hands: HandsCursor }): ReactNode {
  const { t } = useTranslation(["partners", "screen", "rules"]);
  const { mayAct } = useTable();
  const asked = hands.steps[hands.at]?.showing;
  return (
    <ol className="flex flex-wrap justify-center-safe gap-[0.5em] p-[0.3em]">
      {turn.showings.map(({ word, outcome, count }, index) => (
        <li key={index} className="flex" aria-current={index === asked || undefined}>
          {word && index < hands.turnedOver ? (
            <button
              type="button"
              disabled={!mayAct}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => hands.moveTo(hands.steps.findIndex(({ showing }) => showing === index))}
              className="stage-turn flex flex-col items-center gap-[0.2em] rounded-lg"
            >
              <TaughtWord word={word} />
              <span className={`text-[0.6em] ${index === asked && !count ? "invisible" : ""}`}>
                <OutcomeChip outcome={outcome ?? "uncounted"}>
                  {count
                    ? t("screen:playing.guessedOf", { guessed: count.right, words: count.asked })
                    : t("rules:outcome.uncounted")}
                  {outcome === "missed" && asked === undefined && ` · ${t("hands.comesBack")}`}
                </OutcomeChip>
              </span>
            </button>
          ) : (
            <span className="mb-[1.1em] grid min-h-[2em] w-[4em] place-items-center rounded-[0.1em] bg-accent-wash">
              <Hat className="size-[1.4em]" />
              <span className="sr-only">{t("screen:review.folded", { number: index + 1 })}</span>
            </span>
          )}
        </li>
      ))}
    </ol>
  );
}

/** After a board its words turn over one by one, and the teacher records how many pairs got each. */
export function ShowOfHands({ turn }: { turn: ShownTurn }): ReactNode {
  const { t } = useTranslation(["partners", "screen"]);
  const { view, send, mayAct } = useTable();
  const hands = useHands(turn);
  const isSettled = useSettled();
  const { steps, at, moveTo } = hands;
  const step = steps[at];
  const word = step && turn.showings[step.showing]?.word;
  const total = steps.reduce((sum, { count = 0 }) => sum + count, 0);
  const next = (): void => send({ type: "next", turn: turn.number });
  return (
    <>
      <WithHat mood={step ? "watching" : total > 0 ? "cheering" : "shrugging"}>
        <h2
          aria-live="polite"
          className="headline flex flex-wrap items-center justify-center gap-x-3 text-center text-5xl portrait:text-3xl"
        >
          {step && <Hand aria-hidden className="size-10 text-accent" />}
          {step && turn.lineups.length > 1 && (
            <span className="card px-3 py-1">
              <SideBadge side={step.side} />
            </span>
          )}
          {step ? t("hands.ask") : total > 0 ? t("hands.total", { count: total }) : t("hands.done")}
        </h2>
        {word && (
          <Fit max={7} className="grow-5 basis-0 portrait:min-h-32">
            <div key={step.showing} data-asked className="stage-turn mx-auto flex w-fit p-[0.15em]">
              <TaughtWord word={word} />
            </div>
          </Fit>
        )}
        <Fit max={word ? 1.6 : 3.2} className="grow-3 basis-0 portrait:min-h-32">
          <Words turn={turn} hands={hands} />
        </Fit>
      </WithHat>
      {mayAct && step && view.isUnnamed && turn.number === 0 && <PairCounts turn={turn} />}
      {mayAct && <CountPad hands={hands} />}
      <Controls
        controls={[
          {
            label: t("screen:control.back"),
            keys: ["ArrowLeft", "PageUp"],
            Icon: ArrowLeft,
            run: () => moveTo(at - 1),
            isDisabled: at === 0,
          },
          step !== undefined && { label: t("hands.skipAll"), keys: ["K"], Icon: FastForward, run: next },
          {
            label: t(step ? "screen:control.skipCount" : "screen:control.next"),
            keys: ONWARD,
            Icon: step ? SkipForward : ArrowRight,
            run: step ? () => moveTo(at + 1) : next,
            isMain: true,
            isDisabled: !isSettled,
          },
        ]}
      />
    </>
  );
}
