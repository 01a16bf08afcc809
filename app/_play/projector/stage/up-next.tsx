import type { ParseKeys } from "i18next";
import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { SideBadge, SideIcon, SideName, useNames } from "@/app/_play/shared/side";
import { useTable, type ShownTurn } from "@/app/_play/shared/table-context";
import { teamColour } from "@/app/_ui/team";
import { formatOf } from "@/lib/engine/format-of";
import type { Format } from "@/lib/engine/rules";

const CAPTION =
  "pb-[0.3em] text-[0.27em] font-extrabold text-balance text-ink-soft portrait:text-[max(0.27em,12px)]";

export function EveryTeam({ turn }: { turn: ShownTurn }): ReactNode {
  const { t } = useTranslation("screen");
  const namesOf = useNames();
  const { isUnnamed } = useTable().info;
  const columns = turn.lineups.length <= 3 ? turn.lineups.length : Math.ceil(turn.lineups.length / 2);
  return (
    <>
      <p className="headline mb-[0.4em] text-[0.36em]">
        {t(isUnnamed ? "ready.anySeats" : "ready.takeSeats")}
      </p>
      <ul
        className="grid gap-[0.15em] p-[0.1em] portrait:grid-cols-1!"
        style={{ gridTemplateColumns: `repeat(${columns}, 1fr)` }}
      >
        {turn.lineups.map((lineup, order) => (
          <li
            key={lineup.side}
            data-team={teamColour(lineup.side)}
            style={{ "--order": order }}
            className="paper stage-land flex flex-col items-center gap-[0.08em] p-[0.06em] pb-[0.12em]"
          >
            <span
              className={`team-fill w-full rounded-[calc(var(--round)-0.2rem)] p-[0.25em] font-black ${isUnnamed ? "grow text-[0.55em]" : "text-[max(0.3em,12px)]"}`}
            >
              <SideBadge side={lineup.side} mayWrap />
            </span>
            {!isUnnamed && (
              <bdi className="my-auto px-[0.2em] text-[0.55em] font-black">{namesOf(lineup.guessers)}</bdi>
            )}
            {!isUnnamed && turn.number === 0 && (
              <span className="px-[0.4em] text-[0.24em] font-bold text-ink-soft">
                {namesOf(lineup.explainers)}
              </span>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}

export function OneToOne({ turn }: { turn: ShownTurn }): ReactNode {
  const { t } = useTranslation("screen");
  const namesOf = useNames();
  const [{ explainers, guessers }] = turn.lineups;
  return (
    <div className="grid grid-cols-[1fr_auto_1fr] items-center gap-x-[0.3em] px-[0.2em] text-[0.8em]">
      <p className={`col-start-1 ${CAPTION}`}>{t("ready.explainer")}</p>
      <p className={`col-start-3 ${CAPTION}`}>{t("ready.guesser")}</p>
      <bdi className="headline stage-land">{namesOf(explainers)}</bdi>
      <ArrowRight aria-hidden className="size-[0.6em] text-accent rtl:rotate-180" strokeWidth={3} />
      <bdi className="headline stage-land [--order:3]">{namesOf(guessers)}</bdi>
    </div>
  );
}

/** The key of a text that tells the featured player what to do. */
type Prompt = Extract<ParseKeys<"screen">, `ready.${Format}`>;

export function FeaturedPlayer({ turn, prompt }: { turn: ShownTurn; prompt: Prompt }): ReactNode {
  const { t } = useTranslation("screen");
  const namesOf = useNames();
  const { view, info } = useTable();
  const [lineup] = turn.lineups;
  if (info.isUnnamed) {
    return (
      <>
        <p className="headline stage-land my-[0.1em]">
          <SideBadge side={lineup.side} mayWrap />
        </p>
        <p className={CAPTION}>{t("ready.anyone")}</p>
        <p className={CAPTION}>{t(prompt)}</p>
      </>
    );
  }
  return (
    <>
      {view.seating === "teams" && (
        <p className="headline stage-rise flex items-center justify-center gap-[0.3em] text-[0.36em]">
          <span className="flex text-[1.5em]">
            <SideIcon side={lineup.side} />
          </span>
          <SideName side={lineup.side} />
        </p>
      )}
      <p className="headline stage-land mx-auto w-fit px-[0.2em] [--order:2]">
        <bdi>{namesOf(lineup[formatOf(view).featured])}</bdi>
      </p>
      <p className={CAPTION}>{t(prompt)}</p>
    </>
  );
}
