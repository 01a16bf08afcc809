import { Crown } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Fit } from "@/app/_play/shared/fit";
import { ResultBadge } from "@/app/_play/shared/result-badge";
import { SideIcon, SideName, useNames } from "@/app/_play/shared/side";
import { useTable } from "@/app/_play/shared/table-context";
import type { PodiumStep } from "@/lib/engine/view-types";
import { Confetti } from "../effects/confetti";
import { WithHat } from "../parts/with-hat";

/** The places in the order in which their steps stand. */
const STANDING_ORDER = [2, 1, 3];
/** If more sides than this share a step, they are listed in rows, and teams without their players. */
const STACKED = 3;

function Winner({ side, isAlone }: { side: number; isAlone: boolean }): ReactNode {
  const { seating, sides, isUnnamed } = useTable().view;
  const namesOf = useNames();
  if (seating !== "teams") {
    return (
      <p className={isAlone ? "headline text-[1.3em]" : "headline"}>
        <ResultBadge side={side} />
      </p>
    );
  }
  return (
    <div>
      <p className={`headline flex items-center justify-center gap-x-[0.3em] ${isAlone ? "flex-col" : ""}`}>
        <span className={isAlone ? "flex text-[1.5em]" : "flex"}>
          <SideIcon side={side} />
        </span>
        <SideName side={side} />
      </p>
      {!isUnnamed && <p className="text-[0.45em] font-extrabold">{namesOf(sides[side]?.scorers ?? [])}</p>}
    </div>
  );
}

function Step({ step: { place, score, sides }, isShown }: { step: PodiumStep; isShown: boolean }): ReactNode {
  const { t } = useTranslation("screen");
  return (
    <li value={place} data-place={place} data-shown={isShown || undefined} className="podium-step">
      <Fit max={place === 1 ? 3.2 : 2.6} className="grow *:top-auto *:bottom-0 *:translate-y-0">
        {isShown && (
          <div className="podium-winners flex flex-col items-center px-[0.15em] pb-[0.2em]">
            {place === 1 && (
              <Crown aria-hidden className="size-[1.2em] fill-gold stroke-(--paper-ink) stroke-[1.5]" />
            )}
            <div
              className={`flex justify-center gap-x-[0.8em] gap-y-[0.2em] ${sides.length > STACKED ? "flex-wrap" : "flex-col"}`}
            >
              {sides.map((side) =>
                sides.length > STACKED ? (
                  <b key={side} className="font-black">
                    <ResultBadge side={side} />
                  </b>
                ) : (
                  <Winner key={side} side={side} isAlone={sides.length === 1} />
                ),
              )}
            </div>
          </div>
        )}
      </Fit>
      <p data-figure={t("number", { value: place })} className="podium-block">
        <span className="sr-only">{t("podium.place", { place })}</span>
        {isShown && <span className="stage-rise">{t("podium.points", { count: score })}</span>}
      </p>
    </li>
  );
}

/** Those who are not on the podium. A team with no points is thanked by name, and a child with none is not listed. */
function Others({ isShown }: { isShown: boolean }): ReactNode {
  const { t } = useTranslation("screen");
  const { sides, podium, seating } = useTable().view;
  const others = sides
    .flatMap(({ score, place, players }, side) => {
      if (score === null || place === null || podium.some((step) => step.sides.includes(side))) return [];
      return score > 0 || (seating === "teams" && players.length > 0) ? { side, score, place } : [];
    })
    .sort((a, b) => a.place - b.place);
  if (others.length === 0) return null;
  // The list keeps its room while it is hidden, since it would give the winners away.
  return (
    <Fit
      max={podium.length > 0 ? 1.4 : 3}
      className={podium.length === 0 ? "grow" : others.length > 8 ? "h-28 shrink-0" : "h-14 shrink-0"}
    >
      <ol
        className={`flex flex-wrap justify-center gap-[0.4em] pb-[0.3em] ${isShown ? "stage-rise" : "invisible"}`}
      >
        {others.map(({ side, score, place }) => (
          <li
            key={side}
            value={place}
            className="paper flex items-center gap-[0.5em] px-[0.6em] py-[0.2em] font-bold"
          >
            <ResultBadge side={side} />
            {score > 0 && <b className="font-black">{t("number", { value: score })}</b>}
          </li>
        ))}
      </ol>
    </Fit>
  );
}

/** `revealed` is how many of the steps are showing, from the lowest. */
export function Podium({ revealed }: { revealed: number }): ReactNode {
  const { t } = useTranslation("screen");
  const { podium } = useTable().view;
  const isComplete = revealed === podium.length;
  const hasWinner = podium.length > 0;
  return (
    <WithHat mood={!hasWinner ? "happy" : isComplete ? "cheering" : "sly"}>
      <h2 className="headline text-center text-6xl leading-none">{t("podium.title")}</h2>
      {hasWinner && (
        <ol className="flex min-h-0 grow justify-center gap-3 portrait:min-h-96 portrait:gap-1">
          {STANDING_ORDER.map((place) => {
            const index = podium.findIndex((it) => it.place === place);
            const step = podium[index];
            return step && <Step key={place} step={step} isShown={podium.length - index <= revealed} />;
          })}
        </ol>
      )}
      <Others isShown={isComplete} />
      {hasWinner && isComplete && <Confetti />}
    </WithHat>
  );
}
