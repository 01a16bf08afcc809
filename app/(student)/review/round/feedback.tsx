import { ArrowRight, CircleCheck, CircleDot, CircleX } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { withHyphens } from "@/app/_ui/hyphenated";
import { WordText } from "@/app/_ui/word-text";
import { acceptedFor, type Question } from "@/lib/review/questions";
import type { StudyWord } from "@/lib/review/study-word";
import { breakPoints, type Breaks } from "@/lib/text/breaks";
import { differenceOf } from "@/lib/text/check-answer-difference";
import { SayButton } from "../parts/voice";
import { StudyMeaning, StudyPicture, Term } from "../parts/word";
import { Burst } from "./burst";
import type { Reply } from "./use-round";

const LOOKS = {
  right: { Icon: CircleCheck, panel: "bg-good-wash", title: "text-good" },
  almost: { Icon: CircleDot, panel: "bg-gold-wash", title: "" },
  wrong: { Icon: CircleX, panel: "bg-bad-wash", title: "text-bad" },
};

interface Props {
  question: Question;
  words: StudyWord[];
  reply: Reply;
  /** How many answers in a row were not wrong. */
  run: number;
  returns: boolean;
  onNext: () => void;
}

function Difference({
  typed,
  accepted,
  language,
  breaks,
}: {
  typed: string;
  accepted: string[];
  language: string;
  breaks: Breaks | undefined;
}): ReactNode {
  const { t } = useTranslation("review");
  const difference = differenceOf(typed, accepted, language);
  const textOf = (runs: { text: string }[]): string => runs.map(({ text }) => text).join("");
  const hyphenated = (runs: typeof difference.typed): { text: ReactNode; differs: boolean }[] => {
    const points = breakPoints(textOf(runs), breaks);
    return runs.map(({ text, differs }, at) => {
      const start = textOf(runs.slice(0, at)).length;
      return {
        text: withHyphens(
          text,
          points.map((point) => point - start),
        ),
        differs,
      };
    });
  };
  return (
    <dl className="grid grid-cols-[auto_1fr] items-baseline gap-x-3 gap-y-1 rounded-xl bg-white p-3 *:min-w-0">
      <dt className="text-sm text-ink-soft">{t("feedback.typed")}</dt>
      <dd className="text-2xl font-bold wrap-anywhere">
        <WordText language={language}>
          {hyphenated(difference.typed).map(({ text, differs }, at) =>
            differs ? (
              <del key={at} className="bg-bad-wash text-bad decoration-1">
                {text}
              </del>
            ) : (
              text
            ),
          )}
        </WordText>
      </dd>
      <dt className="text-sm text-ink-soft">{t("feedback.expected")}</dt>
      <dd className="text-2xl font-bold wrap-anywhere">
        <WordText language={language}>
          {hyphenated(difference.expected).map(({ text, differs }, at) =>
            differs ? (
              <ins key={at} className="bg-good-wash text-good decoration-3 underline-offset-4">
                {text}
              </ins>
            ) : (
              text
            ),
          )}
        </WordText>
      </dd>
    </dl>
  );
}

export function Feedback({
  question,
  words,
  reply: { result, typed },
  run,
  returns,
  onNext,
}: Props): ReactNode {
  const { t } = useTranslation("review");
  const { word } = question;
  const { Icon, panel, title } = LOOKS[result];
  return (
    <section
      className={`review-rise sticky bottom-0 -mx-4 -mb-3 flex flex-col gap-3 rounded-t-3xl p-4 ${"options" in question ? "" : "mt-auto"} ${panel}`}
    >
      {result === "right" && <Burst run={run} />}
      <div id="feedback" className="flex flex-col gap-2">
        <h2 className={`flex items-center gap-2 text-2xl font-black ${title}`}>
          <Icon aria-hidden className="size-8 shrink-0 animate-pop" />
          {t(`feedback.${result}`)}
        </h2>
        {typed && result !== "right" && (
          <Difference
            typed={typed}
            breaks={word.breaks}
            accepted={acceptedFor(question, words)}
            language={word.language}
          />
        )}
        <div className="flex items-center gap-3">
          <StudyPicture word={word} className="text-4xl" />
          <p className="flex min-w-0 grow flex-col items-start">
            <Term word={word} className="text-xl" />
            {word.reading && <WordText language={word.language}>{word.reading}</WordText>}
            <StudyMeaning word={word} />
          </p>
          <SayButton word={word} />
        </div>
        {result === "wrong" && returns && <p className="text-sm font-bold">{t("feedback.returns")}</p>}
      </div>
      <Button autoFocus look="primary" size="large" aria-describedby="feedback" onClick={onNext}>
        {t("round.next")}
        <ArrowRight aria-hidden className="rtl:-scale-x-100" />
      </Button>
    </section>
  );
}
