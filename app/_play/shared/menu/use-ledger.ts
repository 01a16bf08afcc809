import { useEffect, useState } from "react";
import { callServer } from "@/lib/client/table-api";
import type { Ledger } from "@/lib/engine/protocol/score-sheet";
import { useTable } from "../table-context";

export function useLedger(): Ledger {
  const { id, version, ledger } = useTable();
  const [fetched, setFetched] = useState<Ledger>({ turns: [], scores: [] });
  const own = ledger?.();
  const isOwn = own !== undefined;
  useEffect(() => {
    let isWanted = !isOwn;
    if (isWanted) {
      void callServer<Ledger>(`/api/tables/${id}/ledger`).then((answer) => {
        if (isWanted && typeof answer !== "string") setFetched(answer);
      });
    }
    return () => {
      isWanted = false;
    };
  }, [id, version, isOwn]);
  return own ?? fetched;
}
