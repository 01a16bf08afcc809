import type { Transaction } from "@/lib/db/client";
import type { Cast } from "./cast";
import { gameSettingsSchema } from "./schemas";

/** For a game that the caller has been let into. */
export async function readCast(tx: Transaction, gameId: string): Promise<Cast> {
  const words = await tx.gameWord.findMany({ where: { gameId }, orderBy: { slip: "asc" } });
  const participants = await tx.participant.findMany({ where: { gameId }, orderBy: { player: "asc" } });
  const { settings } = await tx.game.findUniqueOrThrow({ where: { id: gameId }, select: { settings: true } });
  const hasManyLists = gameSettingsSchema.parse(settings).setIds.length > 1;
  return {
    words: words.map((row) => {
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
        listing: { listName: hasManyLists ? row.listName : "", number: row.listNumber, level },
      };
    }),
    names: participants.map(({ name }) => name),
  };
}
