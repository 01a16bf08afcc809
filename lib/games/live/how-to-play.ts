import { gamesRunBy, type Referee } from "@/lib/access/referee";
import { db } from "@/lib/db/client";
import type { GameWord } from "@/lib/db/generated/client";
import { DAY_MS } from "@/lib/durations";
import { formatOf, gameMode } from "@/lib/engine/format-of";
import type { Mode } from "@/lib/engine/modes";
import type { Format, Rules } from "@/lib/engine/rules";
import { lexiconLanguageOf } from "@/lib/lexicon/languages";
import { concepts, wordingsIn } from "@/lib/lexicon/lexicon";
import { notFound } from "@/lib/problem";
import { withoutArticle } from "@/lib/text/articles";
import { searchKey } from "@/lib/text/search";
import { gameSettingsSchema } from "../store/settings";

/** A class remembers a format for about this long. */
const REMEMBERED_DAYS = 21;
/** These are ids of the lexicon's concepts. */
const REAL_EXAMPLES = ["rocket", "snowman"] as const;
/** The word that a demonstration acts out. A zibble is made up, for a game that may hold the others. */
export type Example = (typeof REAL_EXAMPLES)[number] | "zibble";

/** What the demonstration and the rules of one game need. */
export interface HowToPlay {
  gameId: string;
  format: Format;
  /** The mode that the game begins in. */
  mode: Mode;
  appExplains: boolean;
  example: Example;
  hasClass: boolean;
  /** Words have been played in this game, or lately in this format by its class. */
  isFamiliar: boolean;
}

type Word = Pick<GameWord, "term" | "language" | "translation" | "translationLanguage" | "emoji">;

function mentions(text: string, tag: string, conceptId: string): boolean {
  const language = lexiconLanguageOf(tag) ?? "en";
  const wording = wordingsIn(language).get(conceptId);
  const forms = wording ? [wording.term, ...wording.forms, ...wording.synonyms] : [];
  return forms.some((form) => searchKey(text).includes(searchKey(withoutArticle(form, language))));
}

function exampleOutside(words: Word[]): Example {
  const isInGame = (id: string): boolean =>
    words.some(
      ({ term, language, translation, translationLanguage, emoji }) =>
        emoji === concepts().get(id)?.emoji ||
        mentions(term, language, id) ||
        (translation !== "" && mentions(translation, translationLanguage, id)),
    );
  return REAL_EXAMPLES.find((id) => !isInGame(id)) ?? "zibble";
}

function firstMode(rules: Rules): Mode {
  const { modes } = rules.salon;
  if (!formatOf(rules).hasTaskCards) return gameMode(rules);
  return modes.includes("explain") ? "explain" : (modes[0] ?? "explain");
}

export async function howToPlayOf(referee: Referee, gameId: string): Promise<HowToPlay> {
  const game = await db().game.findFirst({
    where: { id: gameId, ...gamesRunBy(referee) },
    select: {
      classId: true,
      settings: true,
      words: {
        select: { term: true, language: true, translation: true, translationLanguage: true, emoji: true },
      },
    },
  });
  if (!game) throw notFound();
  const { classId, words } = game;
  const { rules, collectsWords } = gameSettingsSchema.parse(game.settings);
  const { format } = rules;
  const lately = { playedAt: { gt: new Date(Date.now() - REMEMBERED_DAYS * DAY_MS) } };
  // The demo's past games are simulated, so nobody has seen them.
  const byClass = classId === null ? [] : [{ classId, format, isSample: false, attempts: { some: lately } }];
  const played = await db().game.findFirst({
    where: { OR: [{ id: gameId, attempts: { some: {} } }, ...byClass] },
    select: { id: true },
  });
  return {
    gameId,
    format,
    mode: firstMode(rules),
    appExplains: Boolean(formatOf(rules).hasPrivateAnswers && rules.appExplains),
    // Students may still add any word in the lobby.
    example: collectsWords ? "zibble" : exampleOutside(words),
    hasClass: classId !== null,
    isFamiliar: played !== null,
  };
}
