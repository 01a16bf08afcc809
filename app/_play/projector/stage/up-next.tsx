import type { ParseKeys } from "i18next";
import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { SideBadge, useNames } from "@/app/_play/shared/side";
import { useTable, type ShownTurn } from "@/app/_play/shared/table-context";
import { formatOf } from "@/lib/engine/format-of";
import type { Format } from "@/lib/engine/rules";

const CAPTION = "text-[0.3em] font-extrabold text-ink-soft portrait:text-[max(0.3em,12px)]";

export function EveryTeam({ turn }: { turn: ShownTurn }): ReactNode {
  const { t } = useTranslation("screen");
  const namesOf = useNames();
  const { isUnnamed } = useTable().info;
  const columns = turn.lineups.length <= 3 ? turn.lineups.length : Math.ceil(turn.lineups.length / 2);
  return (
    <>
      <p className="mb-[0.3em] text-[0.45em] font-extrabold">
        {t(isUnnamed ? "ready.anySeats" : "ready.takeSeats")}
      </p>
      <ul
        className="grid gap-[0.15em] p-[0.1em] portrait:grid-cols-1!"
        style={{ gridTemplateColumns: `repeat(${columns}, 1fr)` }}
      >
        {turn.lineups.map((lineup) => (
          <li key={lineup.side} className="card flex flex-col items-center gap-[0.08em] p-[0.18em]">
            <span className={isUnnamed ? "text-[0.55em] font-black" : CAPTION}>
              <SideBadge side={lineup.side} mayWrap />
            </span>
            {!isUnnamed && <bdi className="my-auto text-[0.55em] font-black">{namesOf(lineup.guessers)}</bdi>}
            {!isUnnamed && turn.number === 0 && (
              <span className="text-[0.27em]">{namesOf(lineup.explainers)}</span>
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
    <div className="grid grid-cols-[1fr_auto_1fr] items-center gap-x-[0.3em]">
      <p className={`col-start-1 ${CAPTION}`}>{t("ready.explainer")}</p>
      <p className={`col-start-3 ${CAPTION}`}>{t("ready.guesser")}</p>
      <bdi className="font-black">{namesOf(explainers)}</bdi>
      <ArrowRight aria-hidden className="size-[0.6em] text-accent rtl:rotate-180" strokeWidth={3} />
      <bdi className="font-black">{namesOf(guessers)}</bdi>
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
        <p className="my-[0.1em] font-black">
          <SideBadge side={lineup.side} />
        </p>
        <p className={CAPTION}>{t("ready.anyone")}</p>
        <p className={CAPTION}>{t(prompt)}</p>
      </>
    );
  }
  return (
    <>
      {view.seating === "teams" && (
        <p className="text-[0.42em] font-black">
          <SideBadge side={lineup.side} />
        </p>
      )}
      <p className="my-[0.1em] font-black">
        <bdi>{namesOf(lineup[formatOf(view).featured])}</bdi>
      </p>
      <p className={CAPTION}>{t(prompt)}</p>
    </>
  );
}
