import { X } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Emoji } from "@/app/_ui/emoji";
import { WordText } from "@/app/_ui/word-text";
import type { Question } from "@/lib/engine/protocol/answers";

interface Props {
  question: Exclude<Question, { kind: "typed" }>;
  picked?: number;
  /** A choice that was wrong. */
  struck?: number | null;
  onPick: (choice: number) => void;
}

export function Choices({ question: { choices, kind, language }, picked, struck, onPick }: Props): ReactNode {
  const { t } = useTranslation("guessing");
  return (
    <div
      role="group"
      aria-label={t("answer.choose")}
      className={`grid grow auto-rows-fr gap-2 ${kind === "picture" ? "grid-cols-2" : ""}`}
    >
      {choices.map((choice, index) => (
        <button
          key={index}
          type="button"
          disabled={index === struck}
          aria-pressed={index === picked}
          className="relative grid min-h-14 min-w-0 touch-manipulation place-items-center rounded-2xl border-2 border-line-strong bg-card p-1 text-2xl leading-tight font-black wrap-anywhere shadow-[0_3px_0_var(--color-line-strong)] disabled:opacity-50 aria-pressed:border-accent aria-pressed:bg-accent-wash aria-pressed:ring-3 aria-pressed:ring-accent"
          onClick={() => onPick(index)}
        >
          {typeof choice === "string" ? (
            <WordText language={language}>{choice}</WordText>
          ) : choice.pictureUrl ? (
            <img
              src={choice.pictureUrl}
              alt={t("answer.picture", { number: index + 1 })}
              className="h-24 w-full object-contain"
            />
          ) : (
            <Emoji emoji={choice.emoji} className="text-[min(6rem,14dvh)] leading-none" />
          )}
          {index === struck && <X aria-hidden strokeWidth={4} className="absolute end-2 top-2 text-bad" />}
        </button>
      ))}
    </div>
  );
}
