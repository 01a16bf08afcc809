import { PartyPopper, Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Fit } from "@/app/_play/shared/fit";
import { ResultBadge } from "@/app/_play/shared/result-badge";
import { useTable } from "@/app/_play/shared/table-context";
import { GoalBar } from "../score-strip";

/** The podium's steps, in the order in which they stand. */
const STEPS = [
  { place: 2, className: "h-[3.4em] bg-accent-wash" },
  { place: 1, className: "h-[4.8em] bg-gold" },
  { place: 3, className: "h-[2.4em] bg-paper-deep" },
];
/** If more sides than this share a step, they are listed in a row instead of stacked. */
const STACKED = 4;

export function Podium(): ReactNode {
  const { t } = useTranslation("screen");
  const { sides, goal } = useTable().view;
  if (goal) {
    const isReached = goal.reached >= goal.target;
    return (
      <div className="m-auto flex w-3/4 flex-col items-center gap-8 text-center">
        <PartyPopper aria-hidden className="size-32 text-accent" />
        <h2 className="text-6xl font-black">
          {isReached ? t("goal.reached") : t("goal.missed", { count: goal.reached })}
        </h2>
        <GoalBar {...goal} />
      </div>
    );
  }

  const ranked = sides
    .flatMap(({ score, place, players }, side) =>
      score !== null && place !== null && (players.length > 0 || score !== 0) ? { side, score, place } : [],
    )
    .sort((a, b) => a.place - b.place);
  const rest = ranked.filter(({ place }) => place > STEPS.length);
  return (
    <>
      <h2 className="text-center text-4xl font-black">{t("podium.title")}</h2>
      <Fit max={2.8} className="grow-3 basis-0">
        <ol className="mx-auto flex max-w-[26em] items-end justify-center gap-[0.3em]">
          {STEPS.map(({ place, className }) => {
            const here = ranked.filter((it) => it.place === place);
            if (!here[0]) return null;
            return (
              <li
                key={place}
                value={place}
                className="flex min-w-min flex-1 animate-draw flex-col items-center gap-[0.15em] font-black"
              >
                {place === 1 && <Trophy aria-hidden className="size-[1.6em] fill-gold" />}
                <div
                  className={`flex items-center justify-center gap-x-[1em] gap-y-[0.1em] ${here.length > STACKED ? "flex-wrap text-[0.5em]" : "flex-col"}`}
                >
                  {here.map(({ side }) => (
                    <ResultBadge key={side} side={side} />
                  ))}
                </div>
                <p
                  className={`flex w-full flex-col items-center justify-center rounded-t-[0.4em] px-[0.4em] ${className}`}
                >
                  <span className="text-[0.55em]">{t("podium.place", { place })}</span>
                  {t("podium.points", { count: here[0].score })}
                </p>
              </li>
            );
          })}
        </ol>
      </Fit>
      {rest.length > 0 && (
        <Fit max={1.5} className={rest.length > 8 ? "grow-2 basis-0" : "h-20"}>
          <ol className="flex flex-wrap justify-center gap-[0.3em]">
            {rest.map(({ side, score, place }) => (
              <li
                key={side}
                value={place}
                className="flex items-center gap-[0.5em] rounded-full border border-line bg-card px-[0.7em] py-[0.2em] font-bold"
              >
                <ResultBadge side={side} />
                <b className="font-black">{t("number", { value: score })}</b>
              </li>
            ))}
          </ol>
        </Fit>
      )}
    </>
  );
}
