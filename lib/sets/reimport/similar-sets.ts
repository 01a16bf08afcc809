import type { Teacher } from "@/lib/access/teacher";
import { db } from "@/lib/db/client";
import { LIMITS } from "@/lib/limits";
import { readEntriesOfSets } from "../entries";
import { detailsOf } from "../set-details";
import { listSets } from "../sets";
import type { KnownSet } from "./find-sets";

export interface SimilarSetsQuery {
  /** A sample of the list's terms. */
  terms: string[];
  /** The titles of the sets that the list would make. */
  titles: string[];
  /** The set that the teacher has chosen to import into. If it is given, no other set is returned. */
  setId?: string;
}

/**
 * Finds the teacher's sets, in any languages, that a list may be a new version of. The latest changed comes first.
 */
export async function similarSets(teacher: Teacher, query: SimilarSetsQuery): Promise<KnownSet[]> {
  const usable = await listSets(teacher, { withArchived: query.setId !== undefined });
  // A list goes into a colleague's set only if the teacher chooses that set.
  const own = usable.filter(({ id, author }) => author.isSelf || id === query.setId);
  const sharing = query.setId
    ? []
    : await db().$queryRaw<{ id: string }[]>`
        SELECT e."setId" AS id
        FROM "Entry" e, LATERAL (SELECT term FROM "Word" WHERE id = e."wordId" LIMIT 1) w
        WHERE e."setId" = ANY(${own.map(({ id }) => id)}::text[])
          AND lower(w.term) IN (SELECT lower(unnest(${query.terms}::text[])))
        GROUP BY e."setId" ORDER BY count(*) DESC LIMIT ${LIMITS.importedSets}`;
  const ids = new Set(sharing.map(({ id }) => id));
  const titles = new Set(query.titles.map((title) => title.toLowerCase()));
  const sets = own.filter(({ id, title }) =>
    query.setId ? id === query.setId : ids.has(id) || titles.has(title.toLowerCase()),
  );
  const entries = await readEntriesOfSets(
    db(),
    sets.map(({ id }) => id),
  );
  return sets.map((set) => ({
    id: set.id,
    isShared: set.isShared,
    ...detailsOf(set),
    entries: entries.get(set.id) ?? [],
  }));
}
