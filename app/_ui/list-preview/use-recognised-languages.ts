import { useMemo } from "react";
import { api } from "@/lib/client/api";
import type { Role } from "@/lib/import/columns/roles";
import type { Layout } from "@/lib/import/layout";
import type { ListLanguages } from "@/lib/import/sheet";
import { sampleOf } from "@/lib/import/tally";
import { LIMITS } from "@/lib/limits";
import { useAnswer, type Answer } from "../use-answer";

const SAMPLED_WORDS = 100;
const PAUSE_MS = 250;

function sampleOfColumn({ rows, roles }: Layout, role: Role): string[] {
  const column = roles.indexOf(role);
  const cells = rows.flatMap(({ aside, cells }) => (!aside && cells[column]) || []);
  return sampleOf(cells, SAMPLED_WORDS).map((cell) => cell.slice(0, LIMITS.termLength));
}

/** The languages in which the lexicon knows a list's words. An exported file names its own, so it is not asked about. */
export function useRecognisedLanguages(layout: Layout | undefined): Answer<ListLanguages> {
  const words = useMemo(
    () => ({
      terms: layout && !layout.details ? sampleOfColumn(layout, "term") : [],
      translations: layout ? sampleOfColumn(layout, "translation") : [],
    }),
    [layout],
  );
  return useAnswer(
    words.terms.length > 0 ? JSON.stringify(words) : undefined,
    () => api("POST", "/api/lexicon/languages", words),
    PAUSE_MS,
  );
}
