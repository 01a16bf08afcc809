"use client";

import { Flame, Volume2, VolumeX } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { playSound } from "@/app/_ui/sounds";
import { usePreference } from "@/app/_ui/use-preference";
import type { ReviewAnswer } from "@/lib/review/answer";
import type { Reason } from "@/lib/review/plan";
import type { PlayableRound } from "@/lib/review/round";
import { runsOf } from "@/lib/review/round-queue";
import { OwnTranslationButton } from "../parts/own-translation";
import { ChoiceQuestion } from "./choice";
import { Feedback } from "./feedback";
import { Finish, type Ending } from "./finish";
import { Flashcard } from "./flashcard";
import { RoundProgress } from "./round-progress";
import { Typed } from "./typed";
import { useConfetti } from "./use-confetti";
import { useRound, type Reply } from "./use-round";

const SHORTEST_RUN = 3;

interface Props {
  round: PlayableRound;
  record: (answer: ReviewAnswer) => void;
  stopButton: ReactNode;
  ending: Ending;
  /** Only a signed-in student has somewhere to keep a translation of their own. */
  takesOwnTranslations?: boolean;
}

/** What is worth saying above a question: where its word comes from or else how far the round has come. */
function labelOf(
  reason: Reason | undefined,
  number: number,
  total: number,
): "new" | "fromGame" | "last" | "halfway" | undefined {
  if (reason === "new") return "new";
  if (reason === "ownMiss" || reason === "classMiss") return "fromGame";
  if (number === 0) return undefined;
  if (number === total - 1) return "last";
  return number === Math.ceil(total / 2) ? "halfway" : undefined;
}

export function RoundScreen({ round, record, stopButton, ending, takesOwnTranslations }: Props): ReactNode {
  const { t } = useTranslation("review");
  const [hasSound, toggleSound] = usePreference("sound");
  const [hasMotion] = usePreference("motion");
  const play = useRound(round, hasSound, record);
  const throwConfetti = useConfetti(hasMotion);
  const { question, reply, number, results } = play;
  const frame = { className: "flex grow flex-col gap-3", "data-still": hasMotion ? undefined : "" };
  if (!question) {
    return (
      <div {...frame}>
        <Finish
          round={round}
          results={results}
          ending={ending}
          hasSound={hasSound}
          throwConfetti={throwConfetti}
        />
      </div>
    );
  }

  const { word, exercise } = question;
  const run = runsOf(results).at(-1) ?? 0;
  const onAnswer = (given: Reply): void => {
    play.answer(given);
    if (!hasSound || exercise === "flashcard" || given.result === "wrong") return;
    if (given.result === "right") playSound("guess", run);
    else playSound("answer");
  };
  const reason =
    play.queue[0]?.count === 1 ? round.words.find(({ id }) => id === word.id)?.reason : undefined;
  const done = number + (reply ? 1 : 0);
  const label = labelOf(reason, number, play.total);
  const speaks = hasSound || round.picturesOnly;
  return (
    <div {...frame} data-exercise={exercise}>
      <header className="-mx-2 flex items-center gap-1">
        {stopButton}
        <RoundProgress done={done} total={play.total} isOnARun={run >= SHORTEST_RUN} />
        <Button look="quiet" aria-label={t("settings.sound")} aria-pressed={hasSound} onClick={toggleSound}>
          {hasSound ? <Volume2 aria-hidden /> : <VolumeX aria-hidden />}
        </Button>
      </header>
      <div className="flex min-h-6 flex-wrap items-center justify-between gap-2 text-sm font-black">
        <p className="rounded-full bg-gold-wash px-3 py-0.5 empty:invisible">
          {label && t(`round.${label}`)}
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
          {takesOwnTranslations && (
            <OwnTranslationButton
              word={word}
              homeLanguage={round.homeLanguage}
              onSaved={(own) => play.setOwn(word.id, own)}
            />
          )}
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
          run={run}
          returns={play.returns}
          onNext={play.next}
        />
      )}
    </div>
  );
}
