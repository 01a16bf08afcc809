import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useGame } from "@/app/_play/shared/game-context";
import { ResultBadge } from "@/app/_play/shared/result-badge";
import { SideBadge } from "@/app/_play/shared/side";
import { useTable } from "@/app/_play/shared/table-context";

const SHOWN = 8;

/** The leaders, and this student's own side. Scores that the rules keep off the projector are not in the view. */
export function Standings(): ReactNode {
  const { t } = useTranslation("screen");
  const { sides, turn } = useTable().view;
  const player = useGame().frame?.seat?.player ?? -1;
  const ranked = sides
    .flatMap(({ players, scorers, score }, side) =>
      score !== null && (players.length > 0 || (!turn && score !== 0))
        ? { side, score, isOwn: (turn ? players : scorers).includes(player) }
        : [],
    )
    .sort((a, b) => b.score - a.score)
    .filter(({ isOwn }, index) => isOwn || index < SHOWN);
  if (ranked.length === 0) return null;
  return (
    <ol aria-label={t("scores")} className="flex shrink-0 flex-col rounded-(--round) bg-paper-deep p-1.5">
      {ranked.map(({ side, score, isOwn }) => (
        <li
          key={side}
          aria-current={isOwn || undefined}
          className={`flex items-center justify-between gap-3 px-2 py-0.5 ${isOwn ? "paper font-black shadow-none!" : "font-bold"}`}
        >
          {turn ? <SideBadge side={side} /> : <ResultBadge side={side} />}{" "}
          <span className="text-xl font-black">{t("number", { value: score })}</span>
        </li>
      ))}
    </ol>
  );
}
