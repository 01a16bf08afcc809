import { useEffect, useMemo, useState } from "react";
import { useGame } from "@/app/_play/shared/game-context";
import type { TableSession } from "@/lib/client/table-session";
import type { TableStatus } from "@/lib/client/table-status";

/**
 * A host loads its table only once, so it learns of changes to the class from the stream. This keeps its names up to
 * date and withdraws former students, as the server does for the tables that it runs.
 */
export function useClassChanges<TableLink extends { session: TableSession; status: TableStatus }>(
  link: TableLink | null,
): TableLink | null {
  const { names: sent, former } = useGame().frame?.game ?? {};
  // Each frame brings a new copy of the names, and only a real change should render the stage.
  const [names, setNames] = useState(sent);
  if (JSON.stringify(names) !== JSON.stringify(sent)) setNames(sent);
  const { role, view } = link?.status ?? {};
  const host = role === "host" && view?.turn ? link?.session : undefined;
  const player = view?.sides.flatMap(({ players }) => players).find((it) => former?.includes(it));
  useEffect(() => {
    if (player !== undefined) host?.send({ type: "withdraw", player });
  }, [host, player]);
  return useMemo(
    () => (link && names ? { ...link, status: { ...link.status, names } } : link),
    [link, names],
  );
}
