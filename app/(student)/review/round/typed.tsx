import { Lightbulb } from "lucide-react";
import { useRef, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { WordText } from "@/app/_ui/word-text";
import { LIMITS } from "@/lib/limits";
import { hintsOf } from "@/lib/review/clues";
import { letterKeys } from "@/lib/review/letter-keys";
import { meaningOf } from "@/lib/review/meaning";
import { acceptedFor, markTyped, type Question } from "@/lib/review/questions";
import { hasPicture, type StudyWord } from "@/lib/review/study-word";
import { directionOf } from "@/lib/text/language";
import { ClueList } from "../parts/clue-list";
import { StudyMeaning, StudyPicture, StudySlip, sizeFor } from "../parts/word";
import { Instruction } from "./instruction";
import { LetterKeys } from "./letter-keys";
import type { Reply } from "./use-round";

type TypedQuestion = Extract<Question, { exercise: "type" | "gap" | "clues" }>;

interface Props {
  question: TypedQuestion;
  words: StudyWord[];
  reply: Reply | undefined;
  onAnswer: (reply: Reply) => void;
}

function Prompt({ question, cluesShown }: { question: TypedQuestion; cluesShown: number }): ReactNode {
  const { word } = question;
  const hint = (
    <p className="flex items-center gap-2 text-lg text-ink-soft">
      <StudyPicture word={word} className="text-3xl" />
      <StudyMeaning word={word} />
    </p>
  );
  switch (question.exercise) {
    case "type":
      return (
        <>
          <StudyPicture word={word} className="text-6xl" />
          <StudyMeaning word={word} className={`font-bold ${sizeFor(meaningOf(word))}`} />
        </>
      );
    case "gap":
      return (
        <>
          <WordText
            language={word.language}
            className="text-2xl font-bold wrap-anywhere"
            breaks={word.breaks}
          >
            {question.gap.text}
          </WordText>
          {hint}
        </>
      );
    case "clues":
      return (
        <div aria-live="polite" className="flex flex-col items-center gap-2">
          <ClueList word={word} clues={question.clues.slice(0, cluesShown)} />
          {cluesShown > question.clues.length && hint}
        </div>
      );
  }
}

/** Recall, a gap in the example, and guessing from clues. */
export function Typed({ question, words, reply, onAnswer }: Props): ReactNode {
  const { t } = useTranslation("review");
  const { word, exercise } = question;
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState("");
  const [cluesShown, setCluesShown] = useState(1);
  const [wasMiss, setWasMiss] = useState(false);
  const [hintsShown, setHintsShown] = useState(0);
  const hints = exercise === "clues" ? [] : hintsOf(word);
  // The meaning is the last clue.
  const allClues =
    exercise === "clues" ? question.clues.length + Number(Boolean(meaningOf(word)) || hasPicture(word)) : 0;
  const hasMoreClues = cluesShown < allClues;
  const nextClue = (isMiss: boolean): void => {
    setCluesShown(cluesShown + 1);
    setWasMiss(isMiss);
    if (isMiss) setTyped("");
    input.current?.focus();
  };
  const check = (): void => {
    const result = markTyped(typed, question, words);
    // As in the game, a wrong guess costs nothing while there is more to be said.
    if (result === "wrong" && hasMoreClues) nextClue(true);
    else onAnswer({ result, typed });
  };
  const others = words.filter(({ language }) => language === word.language).map(({ term }) => term);
  return (
    <>
      <Instruction takesFocus={false}>{t(`ask.${exercise}`)}</Instruction>
      <div id="prompt">
        <StudySlip word={word}>
          <Prompt question={question} cluesShown={cluesShown} />
          <div aria-live="polite" className="max-w-full empty:hidden">
            <ClueList word={word} clues={hints.slice(0, hintsShown)} />
          </div>
        </StudySlip>
      </div>
      {!reply && (
        <form
          className="flex grow flex-col gap-3"
          onSubmit={(event) => {
            event.preventDefault();
            if (typed.trim()) check();
          }}
        >
          <input
            ref={input}
            aria-label={t("round.yourAnswer")}
            aria-describedby="prompt"
            lang={word.language}
            dir={directionOf(word.language)}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
            maxLength={LIMITS.termLength}
            className="input min-h-14 text-center text-2xl font-bold"
            autoFocus
            autoComplete="off"
            autoCapitalize="none"
            autoCorrect="off"
            spellCheck={false}
            enterKeyHint="done"
          />
          {hintsShown < hints.length && (
            <Button
              look="quiet"
              className="self-center"
              onClick={() => {
                setHintsShown(hintsShown + 1);
                input.current?.focus();
              }}
            >
              <Lightbulb aria-hidden />
              {t("round.hint")}
            </Button>
          )}
          <p role="status" className="text-center font-bold empty:hidden">
            {wasMiss && t("round.guessAgain")}
          </p>
          <LetterKeys
            language={word.language}
            letters={letterKeys(word.language, [acceptedFor(question, words)[0] ?? "", ...others])}
            input={input}
            onChange={setTyped}
          />
          <div className="review-rise sticky bottom-3 mt-auto flex gap-3 *:min-h-14 *:min-w-0 *:flex-1 *:px-2 *:text-lg">
            {hasMoreClues ? (
              <Button onClick={() => nextClue(false)}>
                <Lightbulb aria-hidden />
                {t("round.anotherClue")}
              </Button>
            ) : (
              <Button onClick={() => onAnswer({ result: "wrong" })}>{t("round.dontKnow")}</Button>
            )}
            <Button type="submit" look="primary" disabled={!typed.trim()}>
              {t("round.check")}
            </Button>
          </div>
        </form>
      )}
    </>
  );
}
