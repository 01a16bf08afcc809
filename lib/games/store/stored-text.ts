import type { Transaction } from "@/lib/db/client";
import type { Cast } from "@/lib/engine/protocol/game-text";
import { gameSettingsSchema, type GameSettings } from "./settings";

// For a game that the caller has been let into.

export async function readWords(
  tx: Transaction,
  gameId: string,
  { setIds }: GameSettings,
): Promise<Cast["words"]> {
  const rows = await tx.gameWord.findMany({ where: { gameId }, orderBy: { slip: "asc" } });
  return rows.map((row) => {
    const { term, language, translation, translationLanguage, definition, reading, related, emoji, level } =
      row;
    const pictureUrl = row.pictureId && `/api/games/${gameId}/pictures/${row.pictureId}`;
    return {
      word: {
        ...{ term, language, translation, translationLanguage },
        ...{ definition, reading, related, emoji, pictureUrl, level },
      },
      listing: { listName: setIds.length > 1 ? row.listName : "", number: row.listNumber, level },
    };
  });
}

export async function readCast(tx: Transaction, gameId: string): Promise<Cast> {
  const { settings, participants } = await tx.game.findUniqueOrThrow({
    where: { id: gameId },
    select: { settings: true, participants: { orderBy: { player: "asc" }, select: { name: true } } },
  });
  return {
    words: await readWords(tx, gameId, gameSettingsSchema.parse(settings)),
    names: participants.map(({ name }) => name),
  };
}
