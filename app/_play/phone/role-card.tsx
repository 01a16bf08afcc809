import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useGame } from "@/app/_play/shared/game-context";
import { useNames } from "@/app/_play/shared/side";
import { useTable, type ShownTurn } from "@/app/_play/shared/table-context";
import { useWhoPlays } from "@/app/_play/shared/use-who-plays";
import { formatOf } from "@/lib/engine/format-of";
import { Picture } from "./phone-parts";
import type { Phone } from "./use-phone";

/** Each role has a picture, for a child who cannot read. */
const PICTURES = { explainer: "🎩", reader: "🤫", guesser: "🤔", listener: "👂" };

interface Props {
  turn: ShownTurn;
  phone: Phone;
  /** It leaves room for a drawing. */
  isBrief?: boolean;
}

export function RoleCard({ turn, phone: { role }, isBrief }: Props): ReactNode {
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
    <div aria-live="polite" className="flex flex-col items-center gap-2 text-center wrap-anywhere">
      {!isBrief && <Picture emoji={picture ?? ""} />}
      <h2 className={`headline leading-tight ${isBrief ? "text-xl" : "text-3xl"}`}>{title}</h2>
      {title !== who && (isOwn || guessers.length === 1) && (
        <p className="text-lg font-bold text-ink-soft">{who}</p>
      )}
    </div>
  );
}
