import { useState, type ReactNode } from "react";
import { useGame } from "@/app/_play/shared/game-context";
import { useTable, type ShownTurn } from "@/app/_play/shared/table-context";
import { formatOf } from "@/lib/engine/format-of";
import { useOwnSide } from "./use-own-side";

const PIECES = 24;

/** Celebrates once, when it is put on the page. The stylesheet gives each theme its own kind. */
export function Burst(): ReactNode {
  return (
    <span aria-hidden data-burst className="phone-burst">
      {Array.from({ length: PIECES }, (_, order) => (
        <span key={order} style={{ "--order": order }} />
      ))}
    </span>
  );
}

/** Bursts for each word that the student's side gets, or that the student gets across. Make it anew for each turn. */
export function GuessBurst({ turn }: { turn: ShownTurn }): ReactNode {
  const { isSimultaneous, hasPrivateAnswers } = formatOf(useTable().view);
  const player = useGame().frame?.seat?.player ?? -1;
  const side = useOwnSide() ?? -1;
  const isExplaining = !isSimultaneous && turn.lineups[0].explainers.includes(player);
  const count = turn.showings.filter(
    ({ guessedBy, stolenBy, outcome }) =>
      guessedBy.includes(side) || stolenBy.includes(side) || (isExplaining && outcome === "guessed"),
  ).length;
  // Neither a reload nor an undo is a new guess.
  const [seen, setSeen] = useState({ count, bursts: 0 });
  if (count !== seen.count) setSeen({ count, bursts: seen.bursts + (count > seen.count ? 1 : 0) });
  // A private answer is celebrated where it is given.
  return seen.bursts > 0 && !hasPrivateAnswers && <Burst key={seen.bursts} />;
}
