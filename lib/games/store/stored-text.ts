import type { Transaction } from "@/lib/db/client";
import type { Game, GameWord } from "@/lib/db/generated/client";
import type { GameText, ShownWord } from "@/lib/engine/protocol/game-text";
import type { Help } from "@/lib/engine/protocol/word-help";
import { lexiconLanguageOf } from "@/lib/lexicon/languages";
import { meaningsIn } from "@/lib/lexicon/meanings";
import { remembered } from "@/lib/remembered";
import { withBreaks } from "@/lib/text/hyphenation";
import { frozenStemsSchema, helpOfList, helpOfWord } from "./game-help";
import { mascotNames } from "./mascot-names";
import { gameSettingsSchema } from "./settings";

// Callers of these functions must already have checked access to the game.

/**
 * A game's words with their meanings in a home language, or in their sets' own translation languages for "". Each
 * language is worked out once, when it is first asked for.
 */
export type WordsIn = (homeLanguage: string) => Omit<GameText, "names">;

function shownWord(row: GameWord): Promise<ShownWord> {
  const {
    gameId,
    term,
    language,
    translation,
    translationLanguage,
    definition,
    reading,
    related,
    emoji,
    level,
  } = row;
  const pictureUrl = row.pictureId && `/api/games/${gameId}/pictures/${row.pictureId}`;
  return withBreaks({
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
  });
}

/** The teacher's own translation wins if it is in the home language, and stands in where the lexicon has no meaning. */
function withMeaning(word: ShownWord, homeLanguage: string, meaning: string | undefined): ShownWord {
  const isTranslated =
    word.translation !== "" && lexiconLanguageOf(word.translationLanguage) === homeLanguage;
  return meaning && !isTranslated
    ? { ...word, translation: meaning, translationLanguage: homeLanguage }
    : word;
}

export async function readGameWords(
  tx: Transaction,
  game: Pick<Game, "id" | "settings" | "stems">,
): Promise<WordsIn> {
  const rows = await tx.gameWord.findMany({ where: { gameId: game.id }, orderBy: { slip: "asc" } });
  const { setIds, screenLocale } = gameSettingsSchema.parse(game.settings);
  const hasSeveralLists = setIds.length > 1;
  const mascots = mascotNames(rows, screenLocale);
  const stems = frozenStemsSchema.parse(game.stems);
  const shown = await Promise.all(rows.map(async (row) => ({ row, word: await shownWord(row) })));
  return remembered((homeLanguage: string) => {
    const meanings = meaningsIn(homeLanguage, rows);
    const helps: Help[] = [];
    const places = new Map<string, number>();
    const placeOf = (help: Help): number | undefined => {
      if (help.sentences.length + help.stems.length === 0) return undefined;
      const key = JSON.stringify(help);
      if (!places.has(key)) places.set(key, helps.push(help) - 1);
      return places.get(key);
    };
    const lists = new Map(rows.toReversed().map((row) => [row.listName, row]));
    const listHelps = new Map([...lists].map(([name, row]) => [name, placeOf(helpOfList(row, stems))]));
    const words = shown.map(({ row, word }, slip) => ({
      word: withMeaning(word, homeLanguage, meanings[slip]),
      listing: { listName: hasSeveralLists ? row.listName : "", number: row.listNumber, level: row.level },
      help: placeOf(helpOfWord(row, stems, homeLanguage)),
      listHelp: listHelps.get(row.listName),
    }));
    return { words, helps, mascots };
  });
}

export async function readGameText(tx: Transaction, gameId: string): Promise<GameText> {
  const { participants, ...game } = await tx.game.findUniqueOrThrow({
    where: { id: gameId },
    select: {
      id: true,
      settings: true,
      stems: true,
      participants: { orderBy: { player: "asc" }, select: { name: true } },
    },
  });
  const wordsIn = await readGameWords(tx, game);
  return { ...wordsIn(""), names: participants.map(({ name }) => name) };
}
