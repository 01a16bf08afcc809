import { useGame } from "@/app/_play/shared/game-context";
import { useMoveOn } from "@/app/_play/shared/guessing/use-move-on";
import { useTable, type ShownTurn } from "@/app/_play/shared/table-context";
import type { TableCommand } from "@/lib/engine/commands";

/** A table's devices send one after another, so that the next covers for one that is asleep or offline. */
const STAGGER_MS = 750;

/** At tables, and for a student who plays alone, the devices move the game on. With a whole class the projector does. */
export function useOwnPace(turn: ShownTurn, afterMs: number | null, command: TableCommand): void {
  const { send, view } = useTable();
  const { seat, game } = useGame().frame ?? {};
  const [{ explainers, guessers }] = turn.lineups;
  const isAlone = explainers.length === 0 && guessers.length === 1;
  const isInCharge = seat?.kind !== "remote" && ((game?.tableCount ?? 0) > 1 || isAlone);
  const devices = view.sides.flatMap(({ players }) => players).filter((it) => game?.withDevice.includes(it));
  const place = 1 + devices.indexOf(seat?.player ?? -1);
  useMoveOn(isInCharge && afterMs !== null ? afterMs + place * STAGGER_MS : null, () => send(command));
}
