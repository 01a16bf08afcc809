import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Hat } from "@/app/_ui/hat";

interface Props {
  done: number;
  total: number;
  isOnARun: boolean;
}

/** The hat hops along the bar with each answer. The bar turns to gold during a run of right answers. */
export function RoundProgress({ done, total, isOnARun }: Props): ReactNode {
  const { t } = useTranslation("review");
  return (
    <div
      role="progressbar"
      aria-label={t("round.progress")}
      aria-valuenow={done}
      aria-valuemax={total}
      className="me-3 h-5 grow rounded-full bg-paper-deep"
    >
      <div
        className={`relative h-full min-w-5 rounded-full transition-[width,background-color] duration-400 ease-out ${isOnARun ? "bg-gold" : "bg-accent"}`}
        style={{ width: `${(100 * done) / total}%` }}
      >
        <span className="absolute inset-x-2 top-1 h-1 rounded-full bg-white/35" />
        <span
          key={done}
          className={`absolute -end-4 -top-2.5 grid size-10 place-items-center rounded-full border-2 bg-card ${isOnARun ? "border-gold" : "border-accent"} ${done > 0 ? "review-hop" : ""}`}
        >
          <Hat className="size-7" />
        </span>
      </div>
    </div>
  );
}
