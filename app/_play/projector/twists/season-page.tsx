import { Sparkles } from "lucide-react";
import { use, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Fit } from "@/app/_play/shared/fit";
import { TableContext } from "@/app/_play/shared/table-context";
import { CollectedSlips } from "@/app/_ui/season/collected-slips";
import { SeasonStandings } from "@/app/_ui/season/season-standings";
import { useAnswer } from "@/app/_ui/use-answer";
import { api } from "@/lib/client/api";
import type { SeasonNews } from "@/lib/reports/season/season";
import { useScreen } from "../screen-context";

const MOST_SLIPS = 9;

/** It is asked for once every move has reached the server. With no network the finale goes without it. */
export function useSeasonNews(): SeasonNews | undefined {
  const { gameId } = useScreen().info;
  const { version = 0, unsent = 0 } = use(TableContext) ?? {};
  const question = unsent === 0 ? String(version) : undefined;
  return useAnswer(question, () => api("GET", `/api/games/${gameId}/season`)).value?.season ?? undefined;
}

export function SeasonPage({ news }: { news: SeasonNews }): ReactNode {
  const { t } = useTranslation("twists");
  const { teams, games, masteredCount, onTheWayCount, newWords } = news;
  return (
    <>
      <h2 className="headline text-center text-6xl">{t("season.title")}</h2>
      <div className="flex min-h-0 grow gap-6 portrait:flex-col">
        {teams.length > 0 && (
          <Fit max={1.8} className="flex-1">
            <div className="card p-[0.7em]">
              <h3 className="mb-[0.5em] font-black">{t("season.after", { count: games })}</h3>
              <SeasonStandings teams={teams} />
            </div>
          </Fit>
        )}
        <Fit max={1.4} className="flex-1">
          <div className="card mx-auto flex max-w-[26em] flex-col gap-[0.5em] p-[0.9em]">
            <h3 className="text-[1.5em] font-black">
              <Sparkles aria-hidden className="me-[0.3em] inline size-[1em] fill-gold" />
              {t("season.mastered", { count: masteredCount })}
            </h3>
            {newWords.length > 0 && (
              <>
                <p className="font-extrabold">{t("season.newWords")}</p>
                <CollectedSlips words={newWords.slice(0, MOST_SLIPS)} label={t("season.newWords")} />
              </>
            )}
            {onTheWayCount > 0 && (
              <p className="font-bold text-ink-soft">{t("season.onTheWay", { count: onTheWayCount })}</p>
            )}
          </div>
        </Fit>
      </div>
    </>
  );
}
