import type { Teacher } from "@/lib/access/teacher";
import { presetRules } from "@/lib/engine/presets";
import type { Locale } from "@/lib/i18n/locales";
import { savePastedSet } from "@/lib/sets/pasted-set";
import { findSameSet } from "@/lib/sets/same-set";
import type { NewSet } from "@/lib/sets/sets";
import { sharedSet, takeCopy } from "@/lib/sets/sharing";
import type { LanguagePair } from "@/lib/sets/starter/language-pair";
import { addStarterSet } from "@/lib/sets/starter/own-copies";
import { dealInPairs } from "../seats/deal";
import { gameSettingsSchema } from "../store/settings";
import { createGame } from "./create-game";
import { HEADCOUNT } from "./headcount";

/** A larger set gives a sample, because the class looks through the hat's words before it plays. */
const HAT_SIZE = 30;

/** Where a game's words come from. All but the first become a set of the teacher's own. */
export type WordSource =
  | { kind: "set"; id: string }
  | ({ kind: "topic"; topic: string } & LanguagePair)
  | { kind: "shared"; token: string }
  | { kind: "list"; list: NewSet };

async function ownCopy(teacher: Teacher, token: string): Promise<{ id: string }> {
  const shared = await sharedSet(token);
  // A copy has pictures of its own, so those are not compared.
  const words = shared?.entries.map((entry) => ({ ...entry, pictureId: null })) ?? [];
  const id = shared && (await findSameSet(teacher, shared.details.language, words));
  return id ? { id } : takeCopy(teacher, token);
}

async function setFrom(teacher: Teacher, source: WordSource, locale: Locale): Promise<{ id: string }> {
  switch (source.kind) {
    case "set":
      return source;
    case "topic":
      return addStarterSet(teacher, source.topic, source);
    case "shared":
      return ownCopy(teacher, source.token);
    case "list":
      return savePastedSet(teacher, source.list, locale);
  }
}

/** Starts Partners on the projector alone. One team is the whole class, playing for a target. */
export async function playNow(
  teacher: Teacher,
  { source, teams }: { source: WordSource; teams: number },
  locale: Locale,
): Promise<{ id: string }> {
  const set = await setFrom(teacher, source, locale);
  const settings = gameSettingsSchema.parse({
    setIds: [set.id],
    classId: null,
    sides: [],
    standIns: dealInPairs(Array.from({ length: HEADCOUNT.usual }), teams).map(({ length }) => length),
    isPlayNow: true,
    firstStudentId: null,
    hatSize: HAT_SIZE,
    preset: "quick",
    rules: presetRules("quick", "partners", HEADCOUNT.usual),
    screenLocale: locale,
  });
  return createGame(teacher, settings, async () => []);
}
