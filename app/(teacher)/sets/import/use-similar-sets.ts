import { useMemo } from "react";
import { useAnswer } from "@/app/_ui/use-answer";
import { api } from "@/lib/client/api";
import type { KnownSet } from "@/lib/sets/reimport/find-sets";
import type { SimilarSetsQuery } from "@/lib/sets/reimport/similar-sets";

/** A pause in the typing, after which the server is asked. */
const PAUSE_MS = 250;
const NO_SETS: KnownSet[] = [];

export interface SimilarSets {
  /** The last answer, which stays while the next is awaited. */
  sets: KnownSet[];
  isCurrent: boolean;
  problem?: string;
  refresh(): void;
}

/** The teacher's sets that a list may be a new version of. With no query there is no list yet. */
export function useSimilarSets(query: SimilarSetsQuery | undefined): SimilarSets {
  const { value, isAwaited, problem, refresh } = useAnswer(
    useMemo(() => query && JSON.stringify(query), [query]),
    async () => query && api("POST", "/api/sets/import/similar", query),
    PAUSE_MS,
  );
  const isCurrent = query !== undefined && !isAwaited && !problem;
  return { sets: value?.sets ?? NO_SETS, isCurrent, problem, refresh };
}
