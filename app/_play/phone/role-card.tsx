import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useGame } from "@/app/_play/shared/game-context";
import { useNames } from "@/app/_play/shared/side";
import { useTable, type ShownTurn } from "@/app/_play/shared/table-context";
import type { Phone } from "./use-phone";

/** A picture says it too, for a child who cannot read. */
const PICTURES = { explainer: "🎩", reader: "🤫", guesser: "🤔", listener: "👂" };

export function RoleCard({ turn, phone: { role } }: { turn: ShownTurn; phone: Phone }): ReactNode {
  const { t } = useTranslation(["play", "screen"]);
  const { format } = useTable().view;
  const animals = useGame().frame?.game?.animals ?? [];
  const namesOf = useNames();
  const [{ explainers, guessers }] = turn.lineups;
  const isTeamEffort = format === "hotSeat" || format === "race";
  const pair = { explainer: namesOf(explainers), guesser: namesOf(guessers) };
  const isOwn = role !== "shared" && role !== "referee";
  const who = {
    race: t("screen:playing.allTeams"),
    hotSeat: t("screen:playing.guesser", pair),
    threeRounds: t("role.turnOf", { name: pair.explainer }),
    salon: t("role.turnOf", { name: pair.explainer }),
    pairs: t("screen:playing.pair", pair),
    personal: t("screen:playing.pair", pair),
  }[format];
  const passes = role === "shared" && !isTeamEffort;
  const own = isOwn && t(isTeamEffort && role === "guesser" ? "role.hotSeat" : `role.${role}`);
  const title = own || (passes ? t("role.passTo", { name: pair.explainer }) : who);
  return (
    <div aria-live="polite" className="flex flex-col items-center gap-1 text-center wrap-anywhere">
      <span aria-hidden className="text-6xl leading-tight">
        {isOwn ? PICTURES[role] : isTeamEffort ? PICTURES.explainer : animals[explainers[0] ?? 0]}
      </span>
      <h2 className="text-3xl leading-tight font-black">{title}</h2>
      {title !== who && (isOwn || guessers.length === 1) && (
        <p className="text-lg font-bold text-ink-soft">{who}</p>
      )}
    </div>
  );
}
