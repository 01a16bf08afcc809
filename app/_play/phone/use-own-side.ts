import { useGame } from "@/app/_play/shared/game-context";

/** The side of this device's student. Once the game is over, it is the side whose score they earned. */
export function useOwnSide(): number | undefined {
  const { seat, table } = useGame().frame ?? {};
  const { sides = [], turn } = table?.view ?? {};
  const side = sides.findIndex(({ players, scorers }) =>
    (turn ? players : scorers).includes(seat?.player ?? -1),
  );
  return side < 0 ? undefined : side;
}
