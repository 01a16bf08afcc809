import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ShownTurn } from "@/app/_play/shared/table-context";
import { useWhoPlays } from "@/app/_play/shared/use-who-plays";
import { Emoji } from "@/app/_ui/emoji";
import type { Question } from "@/lib/engine/protocol/answers";
import { AnswerBox } from "./answer-box";

/** A student whose turn it is not guesses along, for practice. */
export function SilentGuess({ turn, question }: { turn: ShownTurn; question: Question }): ReactNode {
  const { t } = useTranslation("guessing");
  const who = useWhoPlays(turn);
  return (
    <>
      <div className="shrink-0 text-center wrap-anywhere">
        <h2 className="text-2xl leading-tight font-black">
          <Emoji emoji="🤫" label="" /> {t("silent.title")}
        </h2>
        <p className="font-bold text-ink-soft">{who}</p>
        <p className="text-sm text-ink-soft">{t("silent.noPoints")}</p>
      </div>
      <AnswerBox key={question.showing} turn={turn} question={question} />
    </>
  );
}
