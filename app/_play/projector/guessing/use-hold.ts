import { Hand } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useGame } from "@/app/_play/shared/game-context";
import { useMoveOn } from "@/app/_play/shared/guessing/use-move-on";
import { useTable } from "@/app/_play/shared/table-context";
import type { Control } from "../parts/controls";

/**
 * Moves the game on after `afterMs`, unless the teacher holds it. Where there are several tables, their own devices
 * move them on.
 */
export function useHold(
  afterMs: number | null,
  moveOn: () => void,
): { secondsLeft: number | null; hold: Control | false } {
  const { t } = useTranslation("guessing");
  const { mayAct } = useTable();
  const game = useGame().frame?.game;
  const [isHeld, setHeld] = useState(false);
  const isInCharge = mayAct && game?.tableCount === 1 && game.isServerRun && !game.isPaused;
  const secondsLeft = useMoveOn(isInCharge && !isHeld ? afterMs : null, moveOn);
  const hold = {
    label: t("control.hold"),
    keys: ["H"],
    Icon: Hand,
    run: () => setHeld(true),
    isNeeded: true,
  };
  return { secondsLeft, hold: secondsLeft !== null && hold };
}
