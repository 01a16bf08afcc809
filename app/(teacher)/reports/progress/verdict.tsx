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

export async function ProgressVerdict({ change: { verdict } }: { change: SpeedChange }): Promise<ReactNode> {
  const t = await getT("reports");
  const { Icon, className } = LOOKS[verdict];
  return (
    <span
      className={`inline-flex items-center gap-1.5 rounded-xl px-2.5 py-0.5 font-bold whitespace-nowrap ${className}`}
    >
      <Icon aria-hidden className="size-4 shrink-0 rtl:-scale-x-100" />
      {t(`progress.verdict.${verdict}`)}
    </span>
  );
}

/** The figures behind a verdict, as sentences. */
export async function describeChange({ verdict, tests, firstMs, lastMs }: SpeedChange): Promise<string> {
  const [t, { seconds }] = [await getT("reports"), await getFigures()];
  const time = (ms: number | null): string => (ms === null ? t("progress.noGuess") : seconds(ms));
  const compared = `${t("progress.compared", { first: time(firstMs), last: time(lastMs) })} ${t("restsOn", { count: tests })}`;
  return [(firstMs ?? lastMs) !== null && compared, verdict === "tooEarly" && t("progress.playAgain")]
    .filter(Boolean)
    .join(" ");
}
