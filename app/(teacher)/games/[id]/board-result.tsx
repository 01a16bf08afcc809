import { Target, Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { getFigures } from "@/app/_ui/reports/figures";
import { SelfReported } from "@/app/_ui/reports/self-reported";
import { getT } from "@/lib/i18n/request";
import type { BoardResult } from "@/lib/reports/counted-game";
import { teamName } from "@/lib/reports/team-name";

/** How a game of Partners came out: against the class's target, or team by team. */
export async function BoardResultLine({ goal, scores }: BoardResult): Promise<ReactNode> {
  const [t, rules, { number }] = [await getT("reports"), await getT("rules"), await getFigures()];
  const Icon = goal ? Target : Trophy;
  const teams = scores.map((score, side) => ({ score, side })).sort((a, b) => b.score - a.score);
  return (
    <section
      aria-label={t("count.result")}
      className="card flex flex-wrap items-center gap-x-5 gap-y-2 px-5 py-3"
    >
      <Icon aria-hidden className="size-7 shrink-0 text-accent" />
      {goal && (
        <p className="text-xl font-black">
          {t(goal.reached >= goal.target ? "count.reached" : "count.target", goal)}
        </p>
      )}
      {teams.map(({ side, score }) => (
        <p key={side} className="text-xl">
          {teamName(rules, side)} <b className="font-black">{number(score)}</b>
        </p>
      ))}
      <SelfReported />
    </section>
  );
}
