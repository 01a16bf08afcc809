import type { Transaction } from "@/lib/db/client";
import type { GameText } from "@/lib/engine/protocol/game-text";
import { withBreaks } from "@/lib/text/hyphenation";
import { gameSettingsSchema, type GameSettings } from "./settings";

// Callers of these functions must already have checked access to the game.

export async function readGameWords(
  tx: Transaction,
  gameId: string,
  { setIds }: GameSettings,
): Promise<GameText["words"]> {
  const rows = await tx.gameWord.findMany({ where: { gameId }, orderBy: { slip: "asc" } });
  const words = rows.map((row) => {
    const { term, language, translation, translationLanguage, definition, reading, related, emoji, level } =
      row;
    const pictureUrl = row.pictureId && `/api/games/${gameId}/pictures/${row.pictureId}`;
    return {
      word: {
        term,
        language,
        translation,
        translationLanguage,
        definition,
        reading,
        related,
        emoji,
        pictureUrl,
        level,
      },
      listing: { listName: setIds.length > 1 ? row.listName : "", number: row.listNumber, level },
    };
  });
  return Promise.all(words.map(async (it) => ({ ...it, word: await withBreaks(it.word) })));
}

export async function readGameText(tx: Transaction, gameId: string): Promise<GameText> {
  const { settings, participants } = await tx.game.findUniqueOrThrow({
    where: { id: gameId },
    select: { settings: true, participants: { orderBy: { player: "asc" }, select: { name: true } } },
  });
  return {
    words: await readGameWords(tx, gameId, gameSettingsSchema.parse(settings)),
    names: participants.map(({ name }) => name),
  };
}
