import { useEffect, useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import { ApiError, api } from "@/lib/client/api";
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
  const { t } = useTranslation("common");
  const [round, setRound] = useState(0);
  const [last, setLast] = useState<{ asked: string; sets: KnownSet[]; error?: unknown }>();
  const body = useMemo(() => JSON.stringify(query ?? null), [query]);
  const asked = `${round} ${body}`;

  useEffect(() => {
    const sent: SimilarSetsQuery | null = JSON.parse(body);
    if (!sent) return undefined;
    let isWanted = true;
    const timer = setTimeout(() => {
      api("POST", "/api/sets/import/similar", sent).then(
        ({ sets }) => isWanted && setLast({ asked, sets }),
        (error: unknown) => isWanted && setLast({ asked, sets: NO_SETS, error }),
      );
    }, PAUSE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [asked, body]);

  const error = last?.asked === asked ? last.error : undefined;
  const problem = error instanceof ApiError && error.code ? error.message : t("noConnection");
  return {
    sets: (query && last?.sets) ?? NO_SETS,
    isCurrent: last?.asked === asked && !error,
    problem: error ? problem : undefined,
    refresh: () => setRound((number) => number + 1),
  };
}
