import { db } from "@/lib/db/client";
import { canBeAsked } from "./clues";
import { dayOf, type Day } from "./days";
import type { Learner } from "./learner";
import { bareWords, readFacts } from "./read-words";
import { recentGames, type RecentGame } from "./recent-games";
import type { Memory } from "./schedule";
import type { StudyWord } from "./study-word";

export interface AssignedSet {
  id: string;
  title: string;
  dueOn: Day | null;
  wordIds: string[];
}

export type CardSummary = Pick<Memory, "due" | "stability" | "rung" | "startedAt" | "reviewedAt">;

/**
 * What one student has to learn. It holds only words that can be asked, so that every count can reach zero. For a
 * child who cannot read, those are the words with a picture.
 */
export interface Pool {
  learner: Learner;
  /** The set due soonest comes first, then undated sets (newest first), then overdue sets. */
  sets: AssignedSet[];
  games: RecentGame[];
  cards: Map<string, CardSummary>;
  /** The topic of every word in the pool, keyed by the word's id. */
  topics: Map<string, string>;
}

/** Lists a class's sets by due date, with undated ones last. */
export async function assignedSets(classId: string): Promise<AssignedSet[]> {
  const rows = await db().$queryRaw<
    { id: string; title: string; dueOn: Date | null; words: string | null }[]
  >`
    SELECT s.id, s.title, a."dueOn",
      (SELECT json_agg("wordId" ORDER BY position)::text FROM "Entry" WHERE "setId" = s.id) AS words
    FROM "Assignment" a JOIN "WordSet" s ON s.id = a."setId"
    WHERE a."classId" = ${classId} AND a."withdrawnAt" IS NULL
    ORDER BY a."dueOn" NULLS LAST, a."createdAt" DESC`;
  return rows.map(({ id, title, dueOn, words }) => ({
    id,
    title,
    dueOn: dueOn && dayOf(dueOn, "UTC"),
    wordIds: [...new Set(JSON.parse(words ?? "[]") as string[])],
  }));
}

async function cardsOf(studentId: string): Promise<[string, CardSummary][]> {
  // The cards come as one JSON value, because the driver takes longer to parse each row than Postgres takes to find
  // it.
  const [result] = await db().$queryRaw<{ cards: string | null }[]>`
    SELECT json_agg(json_build_array("wordId", stability, rung, due, "startedAt", "reviewedAt") ORDER BY due, id)::text
      AS cards FROM "Card" WHERE "studentId" = ${studentId} AND "reviewedAt" IS NOT NULL`;
  const utc = (time: string): Date => new Date(`${time}Z`);
  return (JSON.parse(result?.cards ?? "[]") as [string, number, number, string, string, string][]).map(
    ([wordId, stability, rung, due, startedAt, reviewedAt]) => [
      wordId,
      { stability, rung, due: utc(due), startedAt: utc(startedAt), reviewedAt: utc(reviewedAt) },
    ],
  );
}

/** Overdue sets go last, so that an old unfinished set does not hold back this week's words. */
function lateOnesLast(sets: AssignedSet[], today: Day): AssignedSet[] {
  const isLate = ({ dueOn }: AssignedSet): boolean => dueOn !== null && dueOn < today;
  return [...sets.filter((set) => !isLate(set)), ...sets.filter(isLate).reverse()];
}

/** The ids of the bare words to which the student has given no translation of their own. */
async function leftOutFor(studentId: string, bare: StudyWord[]): Promise<Set<string>> {
  if (bare.length === 0) return new Set();
  const rows = await db().ownTranslation.findMany({ where: { studentId } });
  const own = new Map(rows.map(({ wordId, text }) => [wordId, text]));
  const isRescued = (word: StudyWord): boolean =>
    own.has(word.id) && canBeAsked({ ...word, own: own.get(word.id) ?? "" });
  return new Set(bare.filter((word) => !isRescued(word)).map(({ id }) => id));
}

/** Builds the pools of several students of one class, reading the class's sets and games only once. */
export async function poolsOf(classId: string, learners: Learner[], now: Date): Promise<Pool[]> {
  const [sets, games] = await Promise.all([assignedSets(classId), recentGames(classId, now)]);
  const owners: { learner: Learner; cards: [string, CardSummary][] }[] = [];
  for (const learner of learners) owners.push({ learner, cards: await cardsOf(learner.id) });
  const played = games.flatMap((game) => game.words.map(({ wordId }) => wordId));
  const begun = owners.flatMap(({ cards }) => cards.map(([wordId]) => wordId));
  const facts = await readFacts(classId, [
    ...new Set([...sets.flatMap((set) => set.wordIds), ...played, ...begun]),
  ]);
  const bare = await bareWords(classId, facts);
  const leftOut = new Map<Learner, Set<string>>();
  for (const learner of learners) leftOut.set(learner, await leftOutFor(learner.id, bare));

  return owners.map(({ learner, cards }) => {
    const suits = (wordId: string): boolean =>
      learner.picturesOnly
        ? Boolean(facts.get(wordId)?.hasPicture)
        : facts.has(wordId) && !leftOut.get(learner)?.has(wordId);
    const ownSets = lateOnesLast(sets, dayOf(now, learner.timeZone));
    const all = [
      ...ownSets.flatMap((set) => set.wordIds),
      ...played,
      ...cards.map(([wordId]) => wordId),
    ].filter(suits);
    return {
      learner,
      sets: ownSets.map((set) => ({ ...set, wordIds: set.wordIds.filter(suits) })),
      games: games.map((game) => ({ ...game, words: game.words.filter(({ wordId }) => suits(wordId)) })),
      cards: new Map(cards.filter(([wordId]) => suits(wordId))),
      topics: new Map(all.map((wordId) => [wordId, facts.get(wordId)?.topic ?? ""])),
    };
  });
}

export async function poolOf(learner: Learner, now: Date): Promise<Pool> {
  const [pool] = await poolsOf(learner.classId, [learner], now);
  return pool as Pool;
}
