import { Languages } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { Emoji } from "@/app/_ui/emoji";
import { WordText } from "@/app/_ui/word-text";
import type { StudyClue, StudyWord } from "@/lib/review/study-word";
import { directionOf } from "@/lib/text/language";

/** Clues with their icons. Their meanings wait for a tap, so that the student reads the new language first. */
export function ClueList({ word, clues }: { word: StudyWord; clues: StudyClue[] }): ReactNode {
  const { t } = useTranslation("review");
  const [showsMeanings, setShowsMeanings] = useState(false);
  if (clues.length === 0) return null;
  return (
    <div className="flex max-w-full flex-col items-center gap-1">
      <ul dir={directionOf(word.language)} className="flex max-w-full flex-col items-start gap-1.5">
        {clues.map(({ text, icon = "", meaning }, at) => (
          <li
            key={at}
            className="flex max-w-full animate-pop items-center gap-2 rounded-2xl rounded-es-none bg-accent-wash px-3 py-1 text-start wrap-anywhere"
          >
            <Emoji emoji={icon} label="" className="shrink-0 text-2xl" />
            <p className="flex min-w-0 flex-col items-start">
              <WordText language={word.language} breaks={word.breaks} className="text-lg font-bold">
                {text}
              </WordText>
              {showsMeanings && meaning && <WordText language={meaning.language}>{meaning.text}</WordText>}
            </p>
          </li>
        ))}
      </ul>
      {!showsMeanings && clues.some(({ meaning }) => meaning) && (
        <Button look="quiet" onClick={() => setShowsMeanings(true)}>
          <Languages aria-hidden />
          {t("round.translateClues")}
        </Button>
      )}
    </div>
  );
}
