import type { Teacher } from "@/lib/access/teacher";
import { IS_FAIR_TRY, answersTo } from "@/lib/games/store/answer-evidence";
import { groupedBy } from "@/lib/grouped-by";
import { aggregate } from "./aggregate";
import type { Filter } from "./filter";
import { attemptScope, sql } from "./scope";

/** Another word that students gave as their private answer to a word. */
export interface Confusion {
  id: string;
  term: string;
  language: string;
  /** A student counts once each time that the word is played, however often they repeat the answer. */
  times: number;
}

/** By the id of the word that was played, with the most frequent first. */
export async function confusionsByWord(teacher: Teacher, filter: Filter): Promise<Map<string, Confusion[]>> {
  const rows = await aggregate<Confusion & { wordId: string }>(sql`
    WITH mistakes AS MATERIALIZED (
      SELECT DISTINCT a.id, answer."participantId", a."gameId", a."wordId", answer."mistakenSlip"
      FROM ${answersTo(attemptScope(teacher, filter))}
      WHERE answer."mistakenSlip" IS NOT NULL AND answer.result = 'wrong' AND ${IS_FAIR_TRY})
    SELECT mistakes."wordId", w.id, w.term, w.language, count(*)::int AS times
    FROM mistakes JOIN "GameWord" given ON given."gameId" = mistakes."gameId" AND given.slip = "mistakenSlip"
    JOIN "Word" w ON w.id = given."wordId"
    GROUP BY mistakes."wordId", w.id ORDER BY times DESC, w.term, w.id`);
  return groupedBy(rows, ({ wordId }) => wordId);
}
