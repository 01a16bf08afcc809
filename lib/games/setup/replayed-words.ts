import { teacherSets } from "@/lib/access/scopes";
import type { Teacher } from "@/lib/access/teacher";
import type { Transaction } from "@/lib/db/client";
import type { FrozenStems } from "../store/game-help";
import type { FrozenHat, FrozenWord } from "./game-words";

export function wordsOfGame(tx: Transaction, gameId: string): Promise<FrozenWord[]> {
  return tx.gameWord.findMany({ where: { gameId }, omit: { gameId: true }, orderBy: { slip: "asc" } });
}

/**
 * The old game's own hat, for "Play again" by a teacher who cannot open its sets: they are a co-teacher's private ones,
 * or went with a colleague who has left. Undefined where the sets can be read as they are now.
 */
export async function hatOfColleaguesGame(
  tx: Transaction,
  teacher: Teacher,
  { gameId, setIds }: { gameId: string; setIds: string[] },
  favouredIds: string[],
): Promise<FrozenHat | undefined> {
  if (!teacher.isInDepartment) return undefined;
  const open = await tx.wordSet.count({ where: { id: { in: setIds }, ...teacherSets(teacher) } });
  if (open === new Set(setIds).size) return undefined;
  const { title, stems, suggestions } = await tx.game.findUniqueOrThrow({
    where: { id: gameId },
    select: { title: true, stems: true, suggestions: { where: { verdict: "accepted" } } },
  });
  // The students' own words go back to the lobby, where the teacher can still decline one.
  const offered = new Set(suggestions.map(({ term }) => term));
  const all = await wordsOfGame(tx, gameId);
  const listed = all.filter(({ term, translation }) => translation !== "" || !offered.has(term));
  const favoured = new Set(favouredIds);
  const words = (listed.length > 0 ? listed : all).map((word, slip) => ({
    ...word,
    slip,
    isFavoured: favoured.has(word.wordId),
  }));
  return { title, words, stems: stems as FrozenStems };
}
