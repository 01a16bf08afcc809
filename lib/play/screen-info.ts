import { db } from "@/lib/db/client";
import type { GameWord } from "@/lib/db/generated/client";
import type { Support } from "@/lib/game/rules";
import { localeOf, type Locale } from "@/lib/i18n/locales";
import { notFound } from "@/lib/problem";
import type { Picture } from "@/lib/words/pictures";
import { gamesRunBy, type Referee } from "./referee";
import { gameSettingsSchema } from "./schemas";

/** What the projector page needs before it has a view. */
export interface ScreenInfo {
  gameId: string;
  tableId: string;
  title: string;
  locale: Locale;
  /** For cards and sentence frames: the language being learned, if the app speaks it. */
  learnedLocale: Locale;
  support: Support;
  isPictureOnly: boolean;
  /** False for a substitute, who sees no reports. */
  isOwner: boolean;
}

export async function screenInfo(referee: Referee, gameId: string): Promise<ScreenInfo> {
  const game = await db().game.findFirst({
    where: { id: gameId, ...gamesRunBy(referee) },
    include: { tables: { select: { id: true } }, words: { select: { language: true }, where: { slip: 0 } } },
  });
  if (!game?.tables[0]) throw notFound();
  const { support, isPictureOnly } = gameSettingsSchema.parse(game.settings).rules;
  const locale = localeOf(game.screenLocale) ?? "en";
  return {
    gameId,
    tableId: game.tables[0].id,
    title: game.title,
    locale,
    learnedLocale: localeOf(game.words[0]?.language) ?? locale,
    support,
    isPictureOnly,
    isOwner: game.teacherId === referee.teacher?.id,
  };
}

/** From now on the class may be looking at the teacher's screen. */
export async function noteShown(referee: Referee, id: string): Promise<void> {
  await db().game.updateMany({ where: { id, AND: gamesRunBy(referee) }, data: { shownAt: new Date() } });
}

/** The game's words in the order of their printed lists. */
export function listedWords(referee: Referee, gameId: string): Promise<GameWord[]> {
  return db().gameWord.findMany({ where: { gameId, game: gamesRunBy(referee) }, orderBy: { slip: "asc" } });
}

export async function gamePicture(referee: Referee, gameId: string, pictureId: string): Promise<Picture> {
  const picture = await db().picture.findFirst({
    where: { id: pictureId, gameWords: { some: { gameId, game: gamesRunBy(referee) } } },
  });
  if (!picture) throw notFound();
  return picture;
}
