import { House, Play, Star } from "lucide-react";
import { useEffect, type CSSProperties, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button, ButtonLink } from "@/app/_ui/button";
import { Hat } from "@/app/_ui/hat";
import { playSound } from "@/app/_ui/sounds";
import type { Round } from "@/lib/review/round";
import { starsFor } from "@/lib/review/round-queue";
import type { Result } from "@/lib/text/check-answer";
import { SmallSlip } from "../parts/word";
import { Instruction } from "./instruction";
import { PassOn } from "./pass-on";

const CONFETTI = ["bg-gold", "bg-accent", "bg-team-2", "bg-team-3", "bg-team-1", "bg-team-0"];
const PIECES = 18;

interface Props {
  round: Round;
  results: Result[];
  isShared: boolean;
  hasSound: boolean;
  onAgain: () => void;
}

function BurstingHat(): ReactNode {
  return (
    <div aria-hidden className="relative">
      {Array.from({ length: PIECES }, (_, at) => {
        const [angle, reach] = [(Math.PI * at) / (PIECES - 1), 90 + 35 * (at % 3)];
        const style = {
          "--x": `${Math.cos(angle) * reach}px`,
          "--y": `${-Math.sin(angle) * reach}px`,
          "--turn": `${at * 70}deg`,
        };
        return (
          <span
            key={at}
            style={style as CSSProperties}
            className={`review-burst absolute start-1/2 top-1/3 h-2.5 w-5 ${CONFETTI[at % CONFETTI.length]}`}
          />
        );
      })}
      <Hat className="relative size-32" />
    </div>
  );
}

export function Finish({ round, results, isShared, hasSound, onAgain }: Props): ReactNode {
  const { t } = useTranslation("review");
  const stars = starsFor(results);
  useEffect(() => {
    if (hasSound) playSound("fanfare");
  }, [hasSound]);
  return (
    <>
      <div className="my-auto flex flex-col items-center gap-3 pt-8 text-center [&_h1]:text-3xl">
        <BurstingHat />
        <div role="img" aria-label={t("finish.stars", { number: stars })} className="flex animate-pop gap-1">
          {[1, 2, 3].map((star) => (
            <Star
              key={star}
              strokeWidth={1.5}
              className={`size-14 ${star <= stars ? "fill-gold" : "text-line-strong"}`}
            />
          ))}
        </div>
        <Instruction>{t(`finish.title${stars}`)}</Instruction>
        <ul className="flex flex-wrap justify-center gap-2">
          {round.words.map((word) => (
            <SmallSlip key={word.id} word={word} />
          ))}
        </ul>
        <p className="font-bold text-ink-soft">
          {round.left > 0 ? t("finish.left", { number: round.left }) : t("today.done")}
        </p>
      </div>
      <div className="review-rise flex flex-col gap-3">
        {isShared ? (
          <PassOn />
        ) : (
          <>
            <Button look={round.left > 0 ? "primary" : "secondary"} size="large" onClick={onAgain}>
              <Play aria-hidden className="rtl:-scale-x-100" />
              {t("finish.again")}
            </Button>
            <ButtonLink href="/review" look={round.left > 0 ? "secondary" : "primary"} size="large">
              <House aria-hidden />
              {t("title")}
            </ButtonLink>
          </>
        )}
      </div>
    </>
  );
}
