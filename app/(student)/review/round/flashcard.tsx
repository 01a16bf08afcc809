import { ArrowRight, Check, RotateCw, Undo2 } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { WordText } from "@/app/_ui/word-text";
import { riddleOf } from "@/lib/review/clues";
import { meaningsOf } from "@/lib/review/meaning";
import type { StudyWord } from "@/lib/review/study-word";
import { ClueList } from "../parts/clue-list";
import { SayButton, sayWord } from "../parts/voice";
import { StudyPicture, StudySlip, Term, sizeFor } from "../parts/word";
import { Instruction } from "./instruction";
import type { Reply } from "./use-round";

interface Props {
  word: StudyWord;
  /** Only shown, with nothing to read and nothing to answer. */
  isShowing: boolean;
  speaks: boolean;
  onAnswer: (reply: Reply) => void;
  /** Goes under the card once it is turned. */
  children: ReactNode;
}

function Back({ word }: { word: StudyWord }): ReactNode {
  const meanings = meaningsOf(word);
  const own = meanings.find(({ source }) => source === "own");
  const translation = meanings.find(({ source }) => source === "home" || source === "translation");
  const isDefined = meanings.some(({ source }) => source === "definition");
  const lines = [
    [own?.text, "", "text-2xl font-bold text-accent"],
    [translation?.text, translation?.language ?? "", "text-2xl font-bold"],
    [isDefined && word.definition, word.language, ""],
    [word.example, word.language, "text-ink-soft italic"],
  ] as const;
  const clues = word.clues.length > 0 || meanings.length > 0 ? word.clues : riddleOf(word);
  return (
    <div
      aria-live="polite"
      className="flex w-full animate-flip flex-col items-center gap-1 border-t border-dashed border-line-strong pt-3 wrap-anywhere empty:hidden"
    >
      <StudyPicture word={word} className="text-7xl" />
      {lines.map(
        ([text, language, look], at) =>
          text && (
            <WordText key={at} language={language} breaks={word.breaks} className={look}>
              {text}
            </WordText>
          ),
      )}
      <ClueList word={word} clues={clues} />
    </div>
  );
}

export function Flashcard({ word, isShowing, speaks, onAnswer, children }: Props): ReactNode {
  const { t } = useTranslation("review");
  const [isTurned, setIsTurned] = useState(false);
  const { term, language } = word;
  useEffect(() => {
    if (speaks) sayWord({ term, language });
  }, [term, language, speaks]);
  return (
    <>
      <Instruction>{t(isShowing ? "ask.look" : "ask.flashcard")}</Instruction>
      <div className="my-auto flex flex-col items-center gap-3">
        <StudySlip word={word}>
          {isShowing && <StudyPicture word={word} className="text-9xl" />}
          <Term word={word} className={sizeFor(term)} />
          {word.reading && (
            <WordText language={language} className="text-lg text-ink-soft">
              {word.reading}
            </WordText>
          )}
          <SayButton word={word} />
          {isTurned && <Back word={word} />}
        </StudySlip>
        {isTurned && children}
      </div>
      <div
        key={String(isTurned)}
        className="review-rise sticky bottom-3 flex gap-3 *:min-w-0 *:flex-1 *:px-2"
      >
        {isShowing ? (
          <Button look="primary" size="large" onClick={() => onAnswer({ result: "right" })}>
            {t("round.next")}
            <ArrowRight aria-hidden className="rtl:-scale-x-100" />
          </Button>
        ) : isTurned ? (
          <>
            <Button className="min-h-14 text-lg" onClick={() => onAnswer({ result: "wrong" })}>
              <Undo2 aria-hidden />
              {t("round.notYet")}
            </Button>
            <Button
              autoFocus
              look="primary"
              className="min-h-14 text-lg"
              onClick={() => onAnswer({ result: "right" })}
            >
              <Check aria-hidden />
              {t("round.knewIt")}
            </Button>
          </>
        ) : (
          <Button look="primary" size="large" onClick={() => setIsTurned(true)}>
            <RotateCw aria-hidden />
            {t("round.turn")}
          </Button>
        )}
      </div>
    </>
  );
}
