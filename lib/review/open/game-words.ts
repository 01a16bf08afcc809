import type { Device } from "@/lib/access/device";
import { db } from "@/lib/db/client";
import { Problem } from "@/lib/problem";
import type { StoredWord } from "../from-lexicon";
import { playedWords } from "../recent-games";
import { ROUND_WORDS } from "../round-queue";
import { gameStanding } from "./device-games";
import type { WordList } from "./word-list";

async function wordsInHat(gameId: string): Promise<StoredWord[]> {
  const rows = await db().gameWord.findMany({
    where: { gameId },
    orderBy: { wordId: "asc" },
    distinct: "wordId",
    omit: {
      gameId: true,
      slip: true,
      listName: true,
      listNumber: true,
      topic: true,
      drawable: true,
      showable: true,
      isFavoured: true,
    },
    // A game's copy of a word lacks the other answers that count as right.
    include: { word: { select: { entries: { select: { alternatives: true } } } } },
  });
  return rows.map(({ wordId, word, ...fields }) => ({
    ...fields,
    id: wordId,
    alternatives: [...new Set(word.entries.flatMap(({ alternatives }) => alternatives))],
    own: "",
  }));
}

/**
 * The words that were played, the class's hardest first, and enough others to fill a round. Tapping a name proves
 * nothing, so the list is the same for every device and tells nothing about any student.
 */
export async function gameWordList(device: Device, gameId: string): Promise<WordList> {
  const { isOver, nextGameId } = await gameStanding(device, gameId);
  if (!isOver || nextGameId) throw new Problem("review:problem.stillPlaying", {}, 409);
  const { title } = await db().game.findUniqueOrThrow({ where: { id: gameId }, select: { title: true } });
  const inHat = new Map((await wordsInHat(gameId)).map((word) => [word.id, word]));
  const played = (await playedWords(gameId)).flatMap(({ wordId }) => inHat.get(wordId) ?? []);
  const all = [...new Set([...played, ...inHat.values()])];
  const count = Math.max(played.length, ROUND_WORDS);
  return {
    title,
    words: all.slice(0, count),
    spare: all.slice(count),
    picturePath: `/api/games/${gameId}/pictures`,
  };
}
