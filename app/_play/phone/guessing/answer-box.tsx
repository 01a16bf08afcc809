import { Check } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ShownTurn } from "@/app/_play/shared/table-context";
import { Trouble } from "@/app/_play/shared/trouble";
import type { Question } from "@/lib/engine/protocol/answers";
import { Burst } from "../burst";
import { Choices } from "./choices";
import { Practice } from "./practice";
import { TypedAnswer } from "./typed-answer";
import { useVerdict, type Answering } from "./use-verdict";

const BANNER =
  "flex shrink-0 animate-draw items-center justify-center gap-2 rounded-2xl p-3 text-center leading-tight font-black";

/** A wrong choice cannot be mended, but the student keeps listening and picks again, for themselves alone. */
function AfterMiss({ question, verdict }: { question: Question } & Pick<Answering, "verdict">): ReactNode {
  const { t } = useTranslation("guessing");
  const [picked, setPicked] = useState<number>();
  const words = verdict?.practice ?? [];
  const isPicking = question.kind !== "typed" && (picked === undefined || words.length === 0);
  return (
    <>
      <p role="status" className={`${BANNER} bg-paper-deep text-lg`}>
        {t(isPicking && picked === undefined ? "answer.pickAgain" : "answer.waitForIt")}
      </p>
      {isPicking ? (
        <Choices question={question} struck={verdict?.choice} picked={picked} onPick={setPicked} />
      ) : (
        <Practice words={words} />
      )}
    </>
  );
}

/** A student's answer to one word, and what they do once they have given it. Make it anew for each word. */
export function AnswerBox({ turn, question }: { turn: ShownTurn; question: Question }): ReactNode {
  const { t } = useTranslation(["guessing", "screen", "play"]);
  const answering = useVerdict(turn, question);
  const { verdict, status, answer } = answering;
  const [picked, setPicked] = useState<number>();
  if (verdict?.result === "right") {
    // The word itself is left in pieces, because a neighbour could read it.
    return (
      <>
        <p role="status" className={`${BANNER} bg-good text-3xl text-white`}>
          <Check aria-hidden strokeWidth={4} className="size-8" />
          {t("answer.right")}{" "}
          {verdict.points > 0 && <span dir="ltr">{t("screen:signed", { value: verdict.points })}</span>}
        </p>
        <Practice words={verdict.practice} />
        <Burst />
      </>
    );
  }
  if (verdict?.triesLeft === 0) return <AfterMiss question={question} verdict={verdict} />;

  const isBusy = status === "sending" || status === "stuck";
  const pick = (choice: number): void => {
    if (isBusy) return;
    setPicked(choice);
    void answer({ choice });
  };
  return (
    <>
      {question.kind === "typed" ? (
        <TypedAnswer {...answering} language={question.language} letters={question.letters} />
      ) : (
        <Choices question={question} picked={isBusy ? picked : undefined} onPick={pick} />
      )}
      <div role="status" className="flex justify-center text-sm font-bold text-ink-soft">
        {status === "stuck" && <Trouble>{t("play:sending")}</Trouble>}
        {status === "refused" && <Trouble>{t("answer.refused")}</Trouble>}
      </div>
    </>
  );
}
