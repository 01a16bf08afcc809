import { Minus, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { SideBadge } from "@/app/_play/shared/side";
import { useTable, type ShownTurn } from "@/app/_play/shared/table-context";
import { Button } from "@/app/_ui/button";
import { LIMITS } from "@/lib/limits";

/** With no roster, the teacher says how many pairs there are. */
export function PairCounts({ turn }: { turn: ShownTurn }): ReactNode {
  const { t } = useTranslation("partners");
  const { send } = useTable();
  return (
    <div className="flex flex-wrap items-center justify-center gap-x-6 gap-y-1 font-black">
      {turn.lineups.map(({ side }, index) => {
        const pairs = turn.pairCounts[index] ?? 1;
        const step = (change: number, isDisabled: boolean): ReactNode => (
          <Button
            size="small"
            aria-label={t(change > 0 ? "count.more" : "count.fewer")}
            disabled={isDisabled}
            // The focus stays where it is, or Space would press this button again and not the main one.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => send({ type: "countPairs", side, pairs: pairs + change })}
          >
            {change > 0 ? <Plus aria-hidden /> : <Minus aria-hidden />}
          </Button>
        );
        return (
          <p key={side} className="flex items-center gap-2">
            {turn.lineups.length > 1 ? <SideBadge side={side} /> : t("count.question")}
            {step(-1, pairs <= 1)}
            <span aria-live="polite">{t("count.pairs", { count: pairs })}</span>
            {step(1, pairs >= LIMITS.classStudents / 2)}
          </p>
        );
      })}
    </div>
  );
}
