import type { Device } from "@/lib/access/device";
import { teachesGame } from "@/lib/access/game-teacher";
import { gamesRunBy, type Referee } from "@/lib/access/referee";
import { ownsGame } from "@/lib/access/scopes";
import type { Teacher } from "@/lib/access/teacher";
import { db } from "@/lib/db/client";
import type { Prisma } from "@/lib/db/generated/client";
import type { Format, Support } from "@/lib/engine/rules";
import { localeOf, type Locale } from "@/lib/i18n/locales";
import { notFound } from "@/lib/problem";
import { themeOf, type Theme } from "@/lib/themes";
import { gameSettingsSchema } from "../store/settings";
import { isUnnamed } from "../store/stand-ins";

/** What any page of a game needs before it has a frame. */
export interface GameInfo {
  gameId: string;
  title: string;
  format: Format;
  locale: Locale;
  /** The language being learned. */
  language: string;
  /** The locale of Salon's cards: the language being learned if the app is translated into it, and else the screen's. */
  learnedLocale: Locale;
  /** The game has no roster, so its screens speak only of teams. */
  isUnnamed: boolean;
  /** As it was when the page was loaded. */
  theme: Theme;
  /** This is set only on the screen of the game's own teacher. */
  accountId?: string;
}

export interface ScreenInfo extends GameInfo {
  /** The ids are in order of table number. A game in its lobby has none. */
  tableIds: string[];
  support: Support;
  isPictureOnly: boolean;
  isTraditional: boolean;
  /** False for a substitute, who sees no reports. */
  isOwner: boolean;
  hasClass: boolean;
  /** The game has no class and no theme of its own, so it takes the one that this browser last used. */
  needsTheme: boolean;
}

async function findGame(where: Prisma.GameWhereInput, teacher: Teacher | null): Promise<ScreenInfo> {
  const game = await db().game.findFirst({
    where,
    include: {
      class: { select: { theme: true } },
      tables: { select: { id: true }, orderBy: { number: "asc" } },
      words: { select: { language: true }, where: { slip: 0 } },
    },
  });
  if (!game) throw notFound();
  const settings = gameSettingsSchema.parse(game.settings);
  const { support, isPictureOnly, isTraditional, format } = settings.rules;
  const locale = localeOf(game.screenLocale) ?? "en";
  const language = game.words[0]?.language ?? locale;
  const isOwner = ownsGame(teacher, game) || (await teachesGame(teacher, game.id));
  return {
    gameId: game.id,
    title: game.title,
    format,
    locale,
    language,
    support,
    isPictureOnly,
    isTraditional,
    learnedLocale: localeOf(language) ?? locale,
    tableIds: game.tables.map(({ id }) => id),
    isUnnamed: isUnnamed(settings),
    theme: themeOf(game),
    hasClass: game.class !== null,
    needsTheme: !game.class && !game.theme,
    isOwner,
    accountId: isOwner ? teacher?.id : undefined,
  };
}

export function screenInfo(referee: Referee, gameId: string): Promise<ScreenInfo> {
  return findGame({ id: gameId, ...gamesRunBy(referee) }, referee.teacher);
}

export async function seatInfo(device: Device, id: string): Promise<GameInfo> {
  const found = await findGame({ id, seats: { some: { device: device.key } } }, null);
  const { gameId, title, format, locale, language, learnedLocale, theme } = found;
  return { gameId, title, format, locale, language, learnedLocale, theme, isUnnamed: found.isUnnamed };
}

/** Records that the game was put on a screen, after which the class may be looking at the teacher's pages. */
export async function noteShown(referee: Referee, id: string): Promise<void> {
  await db().game.updateMany({ where: { id, AND: gamesRunBy(referee) }, data: { shownAt: new Date() } });
}
