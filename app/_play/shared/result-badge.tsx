import type { ReactNode } from "react";
import { SideBadge, useNames } from "./side";
import { useTable } from "./table-context";

/** A side in a game's result. A pair goes by those whose score it is, and not by who sat there last. */
export function ResultBadge({ side }: { side: number }): ReactNode {
  const { seating, sides } = useTable().view;
  const namesOf = useNames();
  if (seating !== "pairs") return <SideBadge side={side} mayWrap />;
  return <bdi>{namesOf(sides[side]?.scorers ?? [])}</bdi>;
}
