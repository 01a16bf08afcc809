import { useEffect, useState } from "react";
import { callServer } from "@/lib/client/table-api";
import type { TurnsAndScores } from "@/lib/engine/protocol/turns-and-scores";
import { useTable } from "../table-context";

export function useTurnsAndScores(): TurnsAndScores {
  const { id, version, turnsAndScores } = useTable();
  const [fetched, setFetched] = useState<TurnsAndScores>({ turns: [], scores: [] });
  const own = turnsAndScores?.();
  const isOwn = own !== undefined;
  useEffect(() => {
    let isWanted = !isOwn;
    if (isWanted) {
      void callServer("GET", `/api/tables/${id}/ledger`).then((answer) => {
        if (isWanted && typeof answer !== "string") setFetched(answer);
      });
    }
    return () => {
      isWanted = false;
    };
  }, [id, version, isOwn]);
  return own ?? fetched;
}
