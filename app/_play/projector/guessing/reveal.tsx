import { ArrowRight, Check, Flag, Zap } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Fit } from "@/app/_play/shared/fit";
import { CountMeter } from "@/app/_play/shared/guessing/count-meter";
import { REVEAL_MS } from "@/app/_play/shared/guessing/use-move-on";
import { SideBadge } from "@/app/_play/shared/side";
import { TaughtWord } from "@/app/_play/shared/slip";
import { useTable, type ShownTurn } from "@/app/_play/shared/table-context";
import { useSettled } from "@/app/_play/shared/use-settled";
import { Emoji } from "@/app/_ui/emoji";
import { Confetti } from "../effects/confetti";
import { Controls, ONWARD } from "../parts/controls";
import { WithHat } from "../parts/with-hat";
import { useHold } from "./use-hold";

const MEDALS = ["🥇", "🥈", "🥉"];
const CAPTION = "text-[0.7em] font-extrabold text-ink-soft";

/**
 * The only students that the room is told about: the quickest, the explainer and the top three. Totals are left out,
 * because one that has not moved would tell who missed the word.
 */
function Honours({ turn }: { turn: ShownTurn }): ReactNode {
  const { t } = useTranslation(["guessing", "screen"]);
  const { sides } = useTable().view;
  const [quickest] = turn.showings.at(-1)?.guessedBy ?? [];
  const explained = turn.points.find(({ reason }) => reason === "explained");
  const leaders = sides
    .flatMap(({ score, place }, side) => (score && place ? { side, place } : []))
    .sort((a, b) => a.place - b.place)
    .slice(0, MEDALS.length);
  if (quickest === undefined && leaders.length === 0) return null;
  return (
    <Fit max={1.9} className="shrink-0 portrait:h-64 landscape:w-[32%]">
      <div className="flex min-w-min flex-col gap-[0.45em] p-[0.2em] font-black">
        {quickest !== undefined && (
          <p data-quickest className="stage-land rounded-(--round) bg-gold p-[0.4em] shadow-card [--order:5]">
            <span className="block text-[0.7em]">
              <Zap aria-hidden className="inline size-[1.1em] fill-current" /> {t("reveal.quickest")}
            </span>{" "}
            <SideBadge side={quickest} mayWrap />
          </p>
        )}
        {explained && (
          <p className="card stage-rise p-[0.4em] [--order:8]">
            <span className={`block ${CAPTION}`}>{t("reveal.explained", { points: explained.points })}</span>{" "}
            <SideBadge side={explained.side} mayWrap />
          </p>
        )}
        {leaders.length > 0 && (
          <ol
            aria-label={t("screen:scores")}
            className="card stage-rise flex flex-col gap-[0.3em] p-[0.4em] [--order:11]"
          >
            {leaders.map(({ side, place }) => (
              <li key={side} className="flex items-center gap-[0.3em] text-start">
                <Emoji emoji={MEDALS[place - 1] ?? ""} label={t("screen:podium.place", { place })} />
                <span className="grow text-[0.85em]">
                  <SideBadge side={side} mayWrap />
                </span>
              </li>
            ))}
          </ol>
        )}
      </div>
    </Fit>
  );
}

export function Reveal({ turn }: { turn: ShownTurn }): ReactNode {
  const { t } = useTranslation(["guessing", "screen"]);
  const { send } = useTable();
  const isSettled = useSettled();
  const { word, count, outcome } = turn.showings.at(-1) ?? {};
  const next = (): void => send({ type: "next", turn: turn.number });
  // With no one answering, the game would otherwise play itself to its end.
  const { secondsLeft, hold } = useHold(outcome === "uncounted" ? null : REVEAL_MS, next);
  const isFoul = outcome === "fouled";
  const correction = { type: "correct", turn: turn.number, showing: turn.showings.length - 1 } as const;
  const isAll = count && count.right === count.asked && count.asked > 1;
  const result = count
    ? t(isAll ? "reveal.all" : "gotIt", { ...count })
    : t(isFoul ? "reveal.foul" : "reveal.noAnswers");
  return (
    <>
      <WithHat mood={isFoul ? "cross" : count?.right ? "cheering" : "shrugging"}>
        <div className="flex min-h-0 grow gap-4 portrait:flex-col">
          <section role="status" className="flex min-w-0 grow flex-col gap-2 portrait:min-h-80">
            <Fit max={7} className="grow">
              {word && (
                <>
                  <div data-revealed className="stage-turn mx-auto flex w-fit p-[0.15em]">
                    <TaughtWord word={word} />
                  </div>
                  <p className="text-[max(1rem,0.26em)] font-extrabold">{t("reveal.sayIt")}</p>
                </>
              )}
            </Fit>
            <Fit max={2.6} className="h-1/3 shrink-0">
              <h2 className="headline mb-[0.2em] text-[1.15em]">
                {isAll && <Emoji emoji="🎉" label="" className="me-[0.3em]" />}
                {result}
              </h2>
              {count && <CountMeter count={count} />}
            </Fit>
          </section>
          <Honours turn={turn} />
        </div>
      </WithHat>
      {isAll && <Confetti />}
      <Controls
        controls={[
          hold,
          !!word && {
            label: t(isFoul ? "control.counts" : "screen:control.foul"),
            keys: ["F"],
            Icon: isFoul ? Check : Flag,
            run: () => send({ ...correction, outcome: isFoul ? "guessed" : "fouled" }),
          },
          {
            label:
              secondsLeft === null ? t("screen:control.next") : t("control.nextIn", { seconds: secondsLeft }),
            keys: ONWARD,
            Icon: ArrowRight,
            run: next,
            isMain: true,
            isDisabled: !isSettled,
          },
        ]}
      />
    </>
  );
}
