import type { Teacher } from "@/lib/access/teacher";
import { createClass } from "@/lib/classes/classes";
import { db } from "@/lib/db/client";
import { presetRules } from "@/lib/engine/presets";
import { deal } from "@/lib/games/seats/deal";
import { createGame } from "@/lib/games/setup/create-game";
import { gameSettingsSchema } from "@/lib/games/store/settings";
import type { Locale } from "@/lib/i18n/locales";
import { getT } from "@/lib/i18n/request";
import { indexLanguages } from "@/lib/sets/help/look-up-offers";
import type { LanguagePair } from "@/lib/sets/starter/language-pair";
import { addStarterSet } from "@/lib/sets/starter/own-copies";
import { starterSet } from "@/lib/sets/starter/starter-set";
import { giveWay } from "@/lib/slices";
import { rehearseGames, simulateGames, type DemoClass } from "./past-games";
import { rehearseReview, simulateReview } from "./past-review";

const MADE_UP_NAMES = "Amara Ben Chen Dana Elif Felix Gia Hugo Ines Jonas Kemal Lena".split(" ");
const MORE_NAMES = "Maya Nico Omar Pia Ravi Sara Theo Uma Vera".split(" ");
const TEAMS = 3;

let lastDemo: Promise<unknown> = Promise.resolve();

function pairFor(locale: Locale): LanguagePair {
  return { language: "en", translationLanguage: locale === "en" ? "es" : locale };
}

/** Does all of a demo's work that needs no database. The results are kept, so the next demo finds it done. */
async function rehearse(locale: Locale): Promise<void> {
  const { language, translationLanguage } = pairFor(locale);
  await indexLanguages({ language, translationLanguage });
  const hats = ["animals", "food"].map((topic) => starterSet(topic, language, translationLanguage).entries);
  await giveWay();
  await rehearseGames([MADE_UP_NAMES.length, MORE_NAMES.length], hats);
  await rehearseReview(MADE_UP_NAMES.length, hats.flat().length);
}

/**
 * Runs `create` once the demos before it are made. When a whole workshop starts the demo at once, a game's tap would
 * otherwise queue behind all of them for a connection.
 */
export function inTurnForDemo<T>(locale: Locale, create: () => Promise<T>): Promise<T> {
  const result = lastDemo.then(async () => {
    await rehearse(locale);
    return create();
  });
  lastDemo = result.catch(() => {});
  return result;
}

async function madeUpClass(guest: Teacher, name: string, names: string[]): Promise<DemoClass> {
  const { id } = await createClass(guest, { name, students: names });
  return {
    id,
    students: await db().student.findMany({ where: { classId: id }, orderBy: { position: "asc" } }),
  };
}

export interface Demo {
  /** The game's. */
  id: string;
  /** Adds three weeks of simulated games and review for the reports to show. The game can be played without them. */
  addPast: () => Promise<void>;
}

/** Gives a guest starter sets, classes and a game of Hot seat, made as a teacher's would be. */
export async function createDemoGame(guest: Teacher, locale: Locale, className: string): Promise<Demo> {
  const t = await getT("reports", locale);
  const pair = pairFor(locale);
  // One set stays unplayed, for the report on such words.
  await addStarterSet(guest, "school", pair);
  const food = await addStarterSet(guest, "food", pair);
  const animals = await addStarterSet(guest, "animals", pair);
  const first = await madeUpClass(guest, className, MADE_UP_NAMES);
  const second = await madeUpClass(guest, t("demo.secondClass"), MORE_NAMES);
  const settings = gameSettingsSchema.parse({
    setIds: [animals.id],
    classId: first.id,
    sides: deal(
      first.students.map(({ id }) => id),
      "teams",
      TEAMS,
    ),
    firstStudentId: null,
    hatSize: null,
    preset: "standard",
    rules: {
      ...presetRules("standard", "hotSeat", MADE_UP_NAMES.length),
      ending: { kind: "circles", circles: 1 },
    },
    screenLocale: locale,
  });
  // The visitor's own game shows the pictures, clues and twists that the simulated ones have no use for.
  const rules = { ...settings.rules, support: "help" as const, hasTwists: true };
  const game = await createGame(guest, { ...settings, rules }, async () => []);
  await db().class.updateMany({ where: { id: { in: [first.id, second.id] } }, data: { isSample: true } });
  await db().game.update({ where: { id: game.id }, data: { isSample: true } });
  const addPast = async (): Promise<void> => {
    const setIds = [animals.id, food.id];
    await giveWay();
    await simulateGames(guest, settings, {
      classes: [first, second],
      setIds,
      label: (title) => t("demo.title", { title }),
    });
    await giveWay();
    await simulateReview(guest, first.id, setIds);
  };
  return { id: game.id, addPast };
}
