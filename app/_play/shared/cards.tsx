import {
  Dice1,
  Dice2,
  Dice3,
  Dice4,
  Dice5,
  Dice6,
  Drama,
  MessageCircle,
  Pencil,
  WholeWord,
} from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { WordText } from "@/app/_ui/word-text";
import type { Mode } from "@/lib/engine/modes";
import type { Condition } from "@/lib/engine/salon-cards";
import { useTable } from "./table-context";

const MODE_ICONS = { explain: MessageCircle, draw: Pencil, show: Drama, clue: WholeWord };
const DICE = [Dice1, Dice2, Dice3, Dice4, Dice5, Dice6];

export const CARD =
  "flex h-[9.5em] w-[7.4em] flex-col items-center justify-center gap-[0.3em] rounded-[0.6em] border-[0.14em] p-[0.4em]";

export function ModeIcon({ mode, className }: { mode: Mode; className: string }): ReactNode {
  const Icon = MODE_ICONS[mode];
  return <Icon aria-hidden className={`shrink-0 ${className}`} />;
}

export function Die({ roll, className }: { roll: number; className: string }): ReactNode {
  const { t } = useTranslation("screen");
  const Face = DICE[roll - 1] ?? Dice1;
  return (
    <Face
      role="img"
      aria-label={t("salon.rolled", { roll })}
      className={`shrink-0 rounded-md bg-white text-ink ${className}`}
    />
  );
}

/** Shows a condition in the language being learned, and beneath it in the screen's language if that differs. */
export function ConditionText({ condition }: { condition: Condition }): ReactNode {
  const { t } = useTranslation("rules");
  const { learned, info } = useTable();
  return (
    <span className="inline-flex flex-col">
      <WordText language={info.learnedLocale} className="font-black">
        {learned(`condition.${condition}`)}
      </WordText>
      {info.learnedLocale !== info.locale && (
        <span className="text-[0.65em] font-bold text-ink-soft">{t(`condition.${condition}`)}</span>
      )}
    </span>
  );
}
