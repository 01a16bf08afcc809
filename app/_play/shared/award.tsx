import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { WordText } from "@/app/_ui/word-text";
import type { Award, AwardKind } from "@/lib/engine/awards";
import { SECOND } from "@/lib/engine/clock";
import type { ShownWord } from "@/lib/engine/protocol/game-text";

export const AWARD_PICTURES: Record<AwardKind, string> = {
  quickestGuess: "⚡",
  explainer: "🎤",
  comeback: "🚀",
  hardWord: "💎",
  guesser: "🎯",
  streak: "🔥",
};

/** What earned an award: its word, its figure or both. */
export function AwardFeat({ award: { kind, value, word } }: { award: Award<ShownWord> }): ReactNode {
  const { t } = useTranslation("stage");
  const figure = kind === "quickestGuess" ? Math.round((value / SECOND) * 10) / 10 : value;
  return (
    <>
      {word && (
        <WordText language={word.language} breaks={word.breaks} className="font-black">
          {word.term}
        </WordText>
      )}
      {word && kind !== "hardWord" && " · "}
      {kind !== "hardWord" && t(`awards.${kind}.figure`, { figure })}
    </>
  );
}
