import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useGame } from "@/app/_play/shared/game-context";
import { useNames } from "@/app/_play/shared/side";
import { useTable, type ShownTurn } from "@/app/_play/shared/table-context";
import { useWhoPlays } from "@/app/_play/shared/use-who-plays";
import { Emoji } from "@/app/_ui/emoji";
import { formatOf } from "@/lib/engine/format-of";
import type { Phone } from "./use-phone";

/** Each role has a picture, for a child who cannot read. */
const PICTURES = { explainer: "🎩", reader: "🤫", guesser: "🤔", listener: "👂" };

export function RoleCard({ turn, phone: { role } }: { turn: ShownTurn; phone: Phone }): ReactNode {
  const { t } = useTranslation("play");
  const { featured } = formatOf(useTable().view);
  const animals = useGame().frame?.game?.animals ?? [];
  const namesOf = useNames();
  const [{ explainers, guessers }] = turn.lineups;
  const isTeamEffort = featured === "guessers";
  const name = namesOf(explainers);
  const isOwn = role !== "shared" && role !== "referee";
  const who = useWhoPlays(turn) ?? t("role.turnOf", { name });
  const asksToPassDevice = role === "shared" && !isTeamEffort;
  const own = isOwn && t(isTeamEffort && role === "guesser" ? "role.hotSeat" : `role.${role}`);
  const title = own || (asksToPassDevice ? t("role.passTo", { name }) : who);
  const picture = isOwn ? PICTURES[role] : isTeamEffort ? PICTURES.explainer : animals[explainers[0] ?? 0];
  return (
    <div aria-live="polite" className="flex flex-col items-center gap-1 text-center wrap-anywhere">
      <Emoji emoji={picture ?? ""} label="" className="text-6xl leading-tight" />
      <h2 className="text-3xl leading-tight font-black">{title}</h2>
      {title !== who && (isOwn || guessers.length === 1) && (
        <p className="text-lg font-bold text-ink-soft">{who}</p>
      )}
    </div>
  );
}
