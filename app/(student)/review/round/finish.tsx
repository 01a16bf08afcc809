import { Check, Flame, Star } from "lucide-react";
import { useEffect, useEffectEvent, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { playSound } from "@/app/_ui/sounds";
import type { PlayableRound } from "@/lib/review/round";
import { runsOf, starsFor } from "@/lib/review/round-queue";
import type { Result } from "@/lib/text/check-answer";
import { GoalRing } from "../parts/goal-ring";
import { SmallSlip } from "../parts/word";
import { Instruction } from "./instruction";
import type { ThrowConfetti } from "./use-confetti";

/** The stars land one after another, this far apart. */
const STAR_MS = 280;
const SHORTEST_RUN = 2;

/** What the last screen says under its ring, and where it leads. */
export interface Ending {
  summary: string;
  detail?: string;
  buttons: ReactNode;
}

interface Props {
  round: PlayableRound;
  results: Result[];
  ending: Ending;
  hasSound: boolean;
  throwConfetti: ThrowConfetti;
}

function Stars({ count }: { count: number }): ReactNode {
  const { t } = useTranslation("review");
  return (
    <div role="img" aria-label={t("finish.stars", { number: count })} className="flex items-end gap-1">
      {[1, 2, 3].map((star) => (
        <span key={star} className={`relative ${star === 2 ? "mb-3 size-16" : "size-12"}`}>
          <Star strokeWidth={1.5} className="size-full fill-accent-deep text-accent-wash" />
          {star <= count && (
            <Star
              strokeWidth={1.5}
              style={{ animationDelay: `${star * STAR_MS}ms` }}
              className="review-land absolute inset-0 size-full fill-gold text-gold"
            />
          )}
        </span>
      ))}
    </div>
  );
}

/** Only what went well is counted. */
function Feats({ results }: { results: Result[] }): ReactNode {
  const { t } = useTranslation("review");
  const right = results.filter((result) => result === "right").length;
  const best = Math.max(0, ...runsOf(results));
  return (
    <p className="flex flex-wrap justify-center gap-2 font-black *:flex *:items-center *:gap-1 *:rounded-full *:px-3 *:py-1 empty:hidden">
      {right > 0 && (
        <span className="bg-good-wash text-good">
          <Check aria-hidden strokeWidth={3} className="size-5 shrink-0" />
          {t("finish.right", { number: right })}
        </span>
      )}
      {best >= SHORTEST_RUN && (
        <span className="bg-gold-wash">
          <Flame aria-hidden className="size-5 shrink-0 fill-gold text-team-0" />
          {t("round.run", { number: best })}
        </span>
      )}
    </p>
  );
}

export function Finish({ round, results, ending, hasSound, throwConfetti }: Props): ReactNode {
  const { t } = useTranslation("review");
  const stars = starsFor(results);
  const { done, left } = round;
  const goal = done.after + left;
  const celebrate = useEffectEvent(() => {
    if (hasSound) playSound("fanfare");
    throwConfetti(left === 0 ? "shower" : "pop");
  });
  useEffect(() => celebrate(), []);
  return (
    <>
      <div className="my-auto flex flex-col items-center gap-3 text-center [&_h1]:text-3xl">
        <div className="flex w-full flex-col items-center gap-2 rounded-3xl bg-accent p-4 text-white shadow-card">
          <Stars count={stars} />
          <Instruction>{t(`finish.title${stars}`)}</Instruction>
          <GoalRing from={done.before} done={done.after} goal={goal} className="size-32" />
          <p className="text-lg leading-snug font-black">{ending.summary}</p>
          {ending.detail && <p className="-mt-2">{ending.detail}</p>}
        </div>
        <Feats results={results} />
        <ul className="flex flex-wrap justify-center gap-2">
          {round.words.map((word) => (
            <SmallSlip key={word.id} word={word} />
          ))}
        </ul>
      </div>
      <div className="review-rise flex flex-col gap-3">{ending.buttons}</div>
    </>
  );
}
