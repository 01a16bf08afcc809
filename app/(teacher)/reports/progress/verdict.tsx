import { Hourglass, Minus, TrendingDown, TrendingUp } from "lucide-react";
import type { ReactNode } from "react";
import { getFigures } from "@/app/_ui/reports/figures";
import { getT } from "@/lib/i18n/request";
import type { SpeedChange } from "@/lib/reports/speed-change";

const LOOKS = {
  better: { Icon: TrendingUp, className: "bg-good-wash text-good" },
  worse: { Icon: TrendingDown, className: "bg-bad-wash text-bad" },
  same: { Icon: Minus, className: "bg-paper-deep" },
  tooEarly: { Icon: Hourglass, className: "bg-paper-deep text-ink-soft" },
};

/** A verdict that rests on counts speaks of how many got the words, and not of time. */
export function wordingOf({ verdict, shares }: SpeedChange): SpeedChange["verdict"] | "more" | "fewer" {
  if (shares && verdict === "better") return "more";
  return shares && verdict === "worse" ? "fewer" : verdict;
}

export async function ProgressVerdict({ change }: { change: SpeedChange }): Promise<ReactNode> {
  const t = await getT("reports");
  const { Icon, className } = LOOKS[change.verdict];
  return (
    <span
      className={`inline-flex items-center gap-1.5 rounded-xl px-2.5 py-0.5 font-bold whitespace-nowrap ${className}`}
    >
      <Icon aria-hidden className="size-4 shrink-0 rtl:-scale-x-100" />
      {t(`progress.verdict.${wordingOf(change)}`)}
      {change.shares?.isSelfReported && (
        <span className="text-sm font-medium">({t("count.selfReported")})</span>
      )}
    </span>
  );
}

/** The figures behind a verdict, as sentences. */
export async function describeChange({
  verdict,
  tests,
  firstMs,
  lastMs,
  shares,
}: SpeedChange): Promise<string> {
  const [t, { seconds, percent }] = [await getT("reports"), await getFigures()];
  const time = (ms: number | null): string => (ms === null ? t("progress.noGuess") : seconds(ms));
  const figures = shares
    ? t("progress.comparedShares", { first: percent(shares.first), last: percent(shares.last) })
    : (firstMs ?? lastMs) !== null && t("progress.compared", { first: time(firstMs), last: time(lastMs) });
  return [
    figures,
    figures && t("restsOn", { count: tests }),
    shares?.isSelfReported && t("count.handsNote"),
    verdict === "tooEarly" && t("progress.playAgain"),
  ]
    .filter(Boolean)
    .join(" ");
}
