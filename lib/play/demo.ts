import type { Teacher } from "@/lib/auth/teacher";
import { createClass } from "@/lib/classes/classes";
import { db } from "@/lib/db/client";
import { presetRules } from "@/lib/game/presets";
import type { Locale } from "@/lib/i18n/locales";
import { createSet } from "@/lib/words/sets";
import { starterSet } from "@/lib/words/starter/starter-set";
import { createGame } from "./create-game";
import { deal } from "./deal";

const MADE_UP_NAMES = [
  "Amara",
  "Ben",
  "Chen",
  "Dana",
  "Elif",
  "Felix",
  "Gia",
  "Hugo",
  "Ines",
  "Jonas",
  "Kemal",
  "Lena",
];
const TEAMS = 3;

/** Gives a guest a starter set, a class and a game of Hot seat, made as a teacher's would be. */
export async function createDemoGame(
  guest: Teacher,
  locale: Locale,
  className: string,
): Promise<{ id: string }> {
  const translationLanguage = locale === "en" || locale === "ar" ? "es" : locale;
  const set = await createSet(guest, starterSet("animals", "en", translationLanguage));
  const { id: classId } = await createClass(guest, { name: className, students: MADE_UP_NAMES });
  const students = await db().student.findMany({ where: { classId }, orderBy: { position: "asc" } });
  return createGame(guest, {
    setIds: [set.id],
    classId,
    sides: deal(
      students.map(({ id }) => id),
      "teams",
      TEAMS,
    ),
    firstStudentId: null,
    hatSize: null,
    favoursHard: false,
    preset: "standard",
    rules: {
      ...presetRules("standard", "hotSeat", students.length),
      ending: { kind: "circles", circles: 1 },
    },
    screenLocale: locale,
  });
}
