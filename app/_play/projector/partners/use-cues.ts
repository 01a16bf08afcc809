import { useTranslation } from "react-i18next";
import { useTable, type ShownTurn } from "@/app/_play/shared/table-context";

/** What the class must do before this board: find a partner, or swap roles. */
export function useBoardCue(turn: ShownTurn): string {
  const { t } = useTranslation("partners");
  const { partners } = useTable().view;
  const isByNeighbour = partners?.pairing === "neighbour";
  if (turn.number === 0) return t(isByNeighbour ? "cue.neighbour" : "cue.find");
  return t(partners?.changesPartners && turn.opensCircle ? "cue.change" : "cue.swap");
}

/** What those who face the screen do with its words. */
export function useExplainersTask({ mode }: ShownTurn): string {
  const { t } = useTranslation("partners");
  return t(`task.${mode === "clue" ? "explain" : mode}`);
}
