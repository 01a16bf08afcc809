import { Check, X } from "lucide-react";
import { useEffect, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useHasVoice } from "@/app/_ui/speech";
import { meaningOf } from "@/lib/review/meaning";
import type { Question } from "@/lib/review/questions";
import { ClueList } from "../parts/clue-list";
import { SayButton, sayWord } from "../parts/voice";
import { StudyMeaning, StudyPicture, StudySlip, Term, sizeFor } from "../parts/word";
import { Instruction } from "./instruction";
import type { Reply } from "./use-round";

interface Props {
  question: Extract<Question, { options: unknown }>;
  speaks: boolean;
  reply: Reply | undefined;
  onAnswer: (reply: Reply) => void;
}

const LOOKS = {
  open: "border-line-strong bg-card shadow-[0_3px_0_var(--color-line-strong)] hover:bg-accent-wash active:translate-y-0.5",
  right: "border-good bg-good-wash",
  wrong: "review-shake border-bad bg-bad-wash",
  other: "border-line bg-card text-ink-soft",
};

/** Choice, listening, and tapping the picture of a word that is heard. */
export function ChoiceQuestion({
  question: { word, exercise, asks, options, clues },
  speaks,
  reply,
  onAnswer,
}: Props): ReactNode {
  const { t } = useTranslation("review");
  const { term, language } = word;
  const hasVoice = useHasVoice(language);
  const isHeard = exercise !== "choice" && speaks && hasVoice;
  useEffect(() => {
    if (isHeard) sayWord({ term, language });
  }, [term, language, isHeard]);
  const byPicture = asks === "meaning" && (exercise === "picture" || !meaningOf(word));
  const instruction = asks === "term" ? "term" : byPicture ? "picture" : isHeard ? "listen" : "meaning";
  return (
    <>
      <Instruction>{t(`ask.${instruction}`)}</Instruction>
      <div
        className={`my-auto flex flex-col items-center gap-2 ${reply ? "[@media(max-height:50rem)]:hidden" : ""}`}
      >
        {isHeard ? (
          <SayButton word={word} isLarge />
        ) : (
          <StudySlip word={word}>
            {clues ? (
              <ClueList word={word} clues={clues} />
            ) : asks === "term" ? (
              <>
                <StudyPicture word={word} className="text-6xl" />
                <StudyMeaning word={word} className={`font-bold ${sizeFor(meaningOf(word))}`} />
              </>
            ) : (
              <Term word={word} className={sizeFor(term)} />
            )}
          </StudySlip>
        )}
        {exercise === "picture" && !hasVoice && (
          <p className="text-center text-sm text-ink-soft">{t("round.noVoice")}</p>
        )}
      </div>
      <ul className={`review-rise grid gap-3 ${byPicture ? "grid-cols-2" : ""} ${reply ? "mt-auto" : ""}`}>
        {options.map((option, at) => {
          const look = !reply
            ? "open"
            : option.id === word.id
              ? "right"
              : option.id === reply.chosenId
                ? "wrong"
                : "other";
          const Mark = look === "right" ? Check : look === "wrong" ? X : undefined;
          return (
            <li key={option.id} className="min-w-0">
              <button
                type="button"
                disabled={Boolean(reply)}
                aria-label={
                  byPicture && option.pictureId
                    ? meaningOf(option) || t("round.picture", { number: at + 1 })
                    : undefined
                }
                onClick={() =>
                  onAnswer({ result: option.id === word.id ? "right" : "wrong", chosenId: option.id })
                }
                className={`relative grid w-full place-items-center rounded-2xl border-2 py-2 text-lg leading-snug font-bold ${byPicture ? "h-36" : "min-h-14 px-8"} ${LOOKS[look]}`}
              >
                {byPicture ? (
                  <StudyPicture word={option} className="text-7xl" />
                ) : asks === "term" ? (
                  <Term word={option} />
                ) : (
                  <StudyMeaning word={option} meaning={option.shown} />
                )}
                {Mark && (
                  <Mark
                    aria-hidden
                    strokeWidth={3}
                    className={`absolute end-2 top-3.5 ${look === "right" ? "text-good" : "text-bad"}`}
                  />
                )}
              </button>
            </li>
          );
        })}
      </ul>
    </>
  );
}
