import { randomUUID } from "node:crypto";
import type { Device } from "@/lib/access/device";
import { checkRunsGame, type Referee } from "@/lib/access/referee";
import type { Teacher } from "@/lib/access/teacher";
import { db, type Transaction } from "@/lib/db/client";
import type { Verdict } from "@/lib/engine/protocol/frame";
import { partsOfSpeechOf } from "@/lib/lexicon/parts-of-speech";
import { LIMITS } from "@/lib/limits";
import { Problem, notFound } from "@/lib/problem";
import { BLANK_ENTRY } from "@/lib/sets/entry";
import { linkWords } from "@/lib/sets/words";
import { cleanText } from "@/lib/text/clean";
import { wakeWatcher } from "../store/change-signal";
import { gameSettingsSchema } from "../store/settings";
import { touchGame } from "./participants";

export interface OwnWord {
  id: string;
  term: string;
  verdict: Verdict;
  /** Who offered it. Null for a shared device. */
  player: number | null;
}

/** A student offers a word in the lobby. Offering it twice counts once. */
export async function offerWord(device: Device, gameId: string, typed: string): Promise<void> {
  const seat = await db().seat.findFirst({
    where: { gameId, device: device.key, status: "seated", game: { openUntil: { gt: new Date() } } },
  });
  if (!seat) throw notFound();
  const term = cleanText(typed);
  if (!/[\p{L}\p{N}]/u.test(term)) throw new Problem("play:problem.noWord");
  if (term.length > LIMITS.termLength)
    throw new Problem("play:problem.wordTooLong", { limit: LIMITS.termLength });
  await db().$transaction(async (tx) => {
    await touchGame(tx, gameId);
    const { settings, suggestions, _count } = await tx.game.findUniqueOrThrow({
      where: { id: gameId },
      select: { settings: true, suggestions: true, _count: { select: { tables: true, words: true } } },
    });
    if (_count.tables > 0 || !gameSettingsSchema.parse(settings).collectsWords)
      throw new Problem("play:problem.hatClosed", {}, 409);
    const own = suggestions.filter(({ seatId }) => seatId === seat.id);
    if (own.some((it) => it.term === term)) return;
    if (own.length >= LIMITS.seatWords)
      throw new Problem("play:problem.enoughWords", { limit: LIMITS.seatWords });
    if (_count.words + suggestions.length >= LIMITS.gameWords)
      throw new Problem("play:problem.hatFull", { limit: LIMITS.gameWords });
    await tx.suggestion.create({ data: { gameId, seatId: seat.id, player: seat.player, term } });
  });
  wakeWatcher();
}

/**
 * Offered words are fetched on request and kept out of frames, because they are secret and frames reach the projector.
 */
export async function offeredWords(referee: Referee, gameId: string): Promise<OwnWord[]> {
  await checkRunsGame(referee, gameId);
  return db().suggestion.findMany({
    where: { gameId },
    orderBy: { id: "asc" },
    select: { id: true, term: true, verdict: true, player: true },
  });
}

/** Turns the approved words into slips when the game starts. They take the language of the hat's other words. */
export async function addOwnWords(
  tx: Transaction,
  teacher: Teacher,
  game: { id: string; title: string },
): Promise<void> {
  const gameId = game.id;
  const approved = await tx.suggestion.findMany({
    where: { gameId, verdict: "accepted" },
    orderBy: { id: "asc" },
  });
  await tx.suggestion.deleteMany({ where: { gameId, verdict: { not: "accepted" } } });
  // The approved ones are kept for "Play again", which does not need to know who offered them.
  await tx.suggestion.updateMany({ where: { gameId }, data: { seatId: null, player: null } });
  if (approved.length === 0) return;
  const words = await tx.gameWord.findMany({ where: { gameId }, orderBy: { slip: "asc" } });
  const known = new Set(words.map(({ term }) => term.toLowerCase()));
  const entries = approved.flatMap(({ term }) =>
    known.size < known.add(term.toLowerCase()).size ? { ...BLANK_ENTRY, id: randomUUID(), term } : [],
  );
  const languages = { language: words[0]?.language ?? "", translationLanguage: "" };
  const { wordIds } = await linkWords(
    tx,
    teacher,
    entries.map((entry) => ({ ...entry, ...languages })),
  );
  const partsOfSpeech = partsOfSpeechOf(entries, languages);
  const lastNumber = Math.max(0, ...words.map(({ listNumber }) => listNumber));
  await tx.gameWord.createMany({
    data: entries.map(({ id, alternatives, ...entry }, index) => ({
      ...entry,
      ...languages,
      gameId,
      topic: "",
      partOfSpeech: partsOfSpeech[index] ?? "",
      wordId: wordIds[index] ?? "",
      slip: words.length + index,
      listName: game.title,
      listNumber: lastNumber + 1 + index,
    })),
  });
}
