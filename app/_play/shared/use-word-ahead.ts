import { useEffect, useEffectEvent, useState } from "react";
import type { ShownWord } from "@/lib/engine/protocol/game-text";
import { useTable, type ShownTurn } from "./table-context";

/** By then the word in play has been dealt, and it is still too fresh to be marked. */
const WAIT_MS = 300;

/** The word that follows the one on this screen, where the page knows it. */
export function useWordAhead({ word, showings }: ShownTurn): ShownWord | undefined {
  const { wordAhead } = useTable();
  const count = word && wordAhead ? showings.length : undefined;
  const [ahead, setAhead] = useState<{ after?: number; word?: ShownWord }>({});
  const lookAhead = useEffectEvent(() => setAhead({ after: count, word: wordAhead?.() }));
  useEffect(() => {
    if (count === undefined) return;
    const timer = setTimeout(() => lookAhead(), WAIT_MS);
    return () => clearTimeout(timer);
  }, [count]);
  return ahead.after === count ? ahead.word : undefined;
}
