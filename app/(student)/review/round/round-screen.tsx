"use client";

import { Flame, Volume2, VolumeX, X } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button, ButtonLink } from "@/app/_ui/button";
import { playSound } from "@/app/_ui/sounds";
import { usePreference } from "@/app/_ui/use-preference";
import type { Round } from "@/lib/review/round";
import { useIsRefused } from "../parts/answers";
import { OwnTranslationButton } from "../parts/own-translation";
import { CardEnded } from "./card-ended";
import { ChoiceQuestion } from "./choice";
import { Feedback } from "./feedback";
import { Finish } from "./finish";
import { Flashcard } from "./flashcard";
import { PassOn } from "./pass-on";
import { Typed } from "./typed";
import { useRound, type Reply } from "./use-round";

const SHORTEST_RUN = 3;

interface Props {
  round: Round;
  isShared: boolean;
  onAgain: () => void;
}

export function RoundScreen({ round, isShared, onAgain }: Props): ReactNode {
  const { t } = useTranslation("review");
  const [hasSound, toggleSound] = usePreference("sound");
  const [hasMotion] = usePreference("motion");
  const [isStopped, setIsStopped] = useState(false);
  const play = useRound(round, hasSound);
  const isRefused = useIsRefused(round.ticket);
  const { question, reply, number, results } = play;
  const frame = { className: "flex grow flex-col gap-3", "data-still": hasMotion ? undefined : "" };
  if (isRefused) return <CardEnded />;
  if (isStopped) {
    return (
      <div className="flex grow flex-col justify-end gap-3">
        <PassOn />
      </div>
    );
  }
  if (!question) {
    return (
      <div {...frame}>
        <Finish round={round} results={results} isShared={isShared} hasSound={hasSound} onAgain={onAgain} />
      </div>
    );
  }

  const { word, exercise } = question;
  const onAnswer = (given: Reply): void => {
    play.answer(given);
    if (hasSound && exercise !== "flashcard" && given.result !== "wrong")
      playSound(given.result === "right" ? "guess" : "tick");
  };
  const run = results.length - 1 - results.findLastIndex((result) => result === "wrong");
  const reason =
    play.queue[0]?.count === 1 ? round.words.find(({ id }) => id === word.id)?.reason : undefined;
  const done = number + (reply ? 1 : 0);
  const speaks = hasSound || round.picturesOnly;
  return (
    <div {...frame} data-exercise={exercise}>
      <header className="-mx-2 flex items-center gap-1">
        {isShared ? (
          <Button look="quiet" aria-label={t("round.stop")} onClick={() => setIsStopped(true)}>
            <X aria-hidden />
          </Button>
        ) : (
          <ButtonLink href="/review" look="quiet" aria-label={t("round.stop")}>
            <X aria-hidden />
          </ButtonLink>
        )}
        <div
          role="progressbar"
          aria-label={t("round.progress")}
          aria-valuenow={done}
          aria-valuemax={play.total}
          className="h-4 grow overflow-hidden rounded-full bg-paper-deep"
        >
          <div
            className="h-full rounded-full bg-accent transition-[width]"
            style={{ width: `${(100 * done) / play.total}%` }}
          />
        </div>
        <Button look="quiet" aria-label={t("settings.sound")} aria-pressed={hasSound} onClick={toggleSound}>
          {hasSound ? <Volume2 aria-hidden /> : <VolumeX aria-hidden />}
        </Button>
      </header>
      <div className="flex min-h-6 flex-wrap items-center justify-between gap-2 text-sm font-black">
        <p className="rounded-full bg-gold-wash px-3 py-0.5 empty:invisible">
          {reason === "new"
            ? t("round.new")
            : (reason === "ownMiss" || reason === "classMiss") && t("round.fromGame")}
        </p>
        {run >= SHORTEST_RUN && (
          <p key={run} className="flex animate-pop items-center gap-1 text-team-0">
            <Flame aria-hidden className="size-5 fill-gold" />
            {t("round.run", { number: run })}
          </p>
        )}
      </div>
      {question.exercise === "flashcard" ? (
        <Flashcard key={number} word={word} isShowing={play.isShowing} speaks={speaks} onAnswer={onAnswer}>
          <OwnTranslationButton
            word={word}
            homeLanguage={round.homeLanguage}
            onSaved={(own) => play.setOwn(word.id, own)}
          />
        </Flashcard>
      ) : "options" in question ? (
        <ChoiceQuestion key={number} question={question} speaks={speaks} reply={reply} onAnswer={onAnswer} />
      ) : (
        <Typed key={number} question={question} words={play.words} reply={reply} onAnswer={onAnswer} />
      )}
      {reply && (
        <Feedback
          question={question}
          words={play.words}
          reply={reply}
          returns={play.returns}
          onNext={play.next}
        />
      )}
    </div>
  );
}
