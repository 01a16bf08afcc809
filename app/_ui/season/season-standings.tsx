import { Crown } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { SeasonTeam } from "@/lib/reports/season/season-table";
import { TeamIcon, useTeamName } from "../team";
import { WordText } from "../word-text";

/** The season's table as a race of bars. It is sized in em, to fit a page or the projector. */
export function SeasonStandings({
  teams,
  showsMembers = false,
}: {
  teams: SeasonTeam[];
  showsMembers?: boolean;
}): ReactNode {
  const { t, i18n } = useTranslation("twists");
  const teamName = useTeamName();
  const most = Math.max(1, ...teams.map(({ points }) => points));
  return (
    <ol aria-label={t("season.table")} className="flex flex-col gap-[0.5em] text-start text-ink">
      {teams.map(({ number, mascot, members, points, gained, wins, place }) => (
        <li
          key={number}
          value={place}
          className={`flex items-center gap-[0.7em] rounded-[0.9em] border px-[0.8em] py-[0.55em] ${place === 1 && points > 0 ? "border-gold bg-gold-wash" : "border-line bg-card"}`}
        >
          <span className="text-[1.6em] leading-none">
            <TeamIcon side={number} mascot={mascot?.emoji} />
          </span>
          <div className="flex min-w-0 grow flex-col gap-[0.25em]">
            <p className="flex flex-wrap items-center gap-x-[0.5em] leading-tight">
              <b className="text-[1.15em] font-black">
                {mascot ? <WordText language={mascot.language}>{mascot.term}</WordText> : teamName(number)}
              </b>
              {place === 1 && points > 0 && <Crown aria-hidden className="size-[1.1em] fill-gold" />}{" "}
              {wins > 0 && (
                <span className="text-[0.85em] font-bold text-ink-soft">
                  {t("season.wins", { count: wins })}
                </span>
              )}
            </p>
            <div aria-hidden className="h-[0.55em] rounded-full bg-paper-deep">
              <div
                className="h-full rounded-full"
                style={{ width: `${(100 * points) / most}%`, background: `var(--color-team-${number})` }}
              />
            </div>
            {showsMembers && (
              <p className="text-[0.85em] wrap-anywhere text-ink-soft">
                {new Intl.ListFormat(i18n.language).format(members)}
              </p>
            )}
          </div>
          {gained > 0 && (
            <b dir="ltr" className="rounded-full bg-good-wash px-[0.5em] font-black text-good">
              {t("season.gained", { value: gained })}
            </b>
          )}{" "}
          <b className="min-w-[4.6em] text-end font-black whitespace-nowrap">
            {t("season.points", { count: points })}
          </b>
        </li>
      ))}
    </ol>
  );
}
