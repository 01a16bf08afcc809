import { SkipForward } from "lucide-react";
import { use, useEffect, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Demonstration } from "@/app/_play/how-to-play/demonstration";
import { useHowToPlay } from "@/app/_play/how-to-play/how-to-play-context";
import { hasSeen, noteSeen } from "@/app/_play/how-to-play/seen";
import { TableContext } from "@/app/_play/shared/table-context";
import type { Overview } from "@/lib/engine/protocol/frame";
import type { ShownView } from "@/lib/engine/protocol/game-text";
import { Controls, ONWARD } from "../parts/controls";

/** What the game is waiting at, if no turn has begun. */
function waitingPlace(view?: ShownView, overview?: Overview): "preview" | "firstTurn" | null {
  if ((view ?? overview)?.preview) return "preview";
  const isAtFirstTurn = view
    ? view.turn?.number === 0 && view.turn.phase === "ready"
    : overview?.tables.every(({ turn }) => turn?.phase === "ready");
  return isAtFirstTurn ? "firstTurn" : null;
}

interface Props {
  /** For the screen of all tables. At one table, its view is used. */
  overview?: Overview;
  children: ReactNode;
}

/**
 * Shows how to play before the first stage. It sends no command, so the game's minutes have not begun, and it gives
 * way as soon as the game moves on from a phone.
 */
export function OpeningDemonstration({ overview, children }: Props): ReactNode {
  const { t } = useTranslation("howto");
  const howToPlay = useHowToPlay();
  const waitsAt = waitingPlace(use(TableContext)?.view, overview);
  const [shownAt, setShownAt] = useState(() => (hasSeen(howToPlay) ? null : waitsAt));
  const isShown = shownAt !== null;
  useEffect(() => {
    if (isShown) noteSeen(howToPlay);
  }, [isShown, howToPlay]);
  const end = (): void => setShownAt(null);
  if (isShown && shownAt !== waitsAt) end();
  if (!isShown) return children;
  return (
    <>
      <h2 className="headline text-4xl">{t("title")}</h2>
      <Demonstration play={howToPlay} onEnd={end} />
      {/* Skipping is no move at the table, so it has no Undo beside it and a screen that only follows may do it. */}
      <TableContext value={null}>
        <Controls
          controls={[{ label: t("skip"), keys: ONWARD, Icon: SkipForward, run: end, isMain: true }]}
        />
      </TableContext>
    </>
  );
}
