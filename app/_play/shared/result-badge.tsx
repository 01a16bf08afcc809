import type { ReactNode } from "react";
import { SideBadge, useNames } from "./side";
import { useTable } from "./table-context";

/** Names a side in a game's result. A pair is named after those who earned its score, who may have moved since. */
export function ResultBadge({ side }: { side: number }): ReactNode {
  const { seating, sides } = useTable().view;
  const namesOf = useNames();
  if (seating !== "pairs") return <SideBadge side={side} mayWrap />;
  return <bdi>{namesOf(sides[side]?.scorers ?? [])}</bdi>;
}
