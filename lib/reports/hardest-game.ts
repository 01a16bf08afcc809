import { randomUUID } from "node:crypto";
import type { Teacher } from "@/lib/access/teacher";
import { createGame } from "@/lib/games/setup/create-game";
import { firstDraft } from "@/lib/games/setup/game-draft";
import { planOf } from "@/lib/games/setup/game-plan";
import { startChoices } from "@/lib/games/setup/start-page";
import type { Locale } from "@/lib/i18n/locales";
import { isProblem } from "@/lib/problem";
import { hardWordIds } from "./difficulty";

/**
 * Starts the game that the start page would offer for these sets and this class, or for none. Null if that game cannot be
 * played, as with too few students, which the start page then explains.
 */
export async function startAsUsual(
  teacher: Teacher,
  { setIds, classId, locale }: { setIds: string[]; classId?: string; locale: Locale },
): Promise<string | null> {
  const choices = await startChoices(teacher);
  const usual = firstDraft(choices, { classId, locale, seed: randomUUID() });
  if (classId && usual.classId !== classId) return null;
  // With no class, a format that needs names can still be played if students type theirs on devices.
  const rooms = classId ? [{}] : [{ classId: null }, { classId: null, usesDevices: true }];
  for (const room of rooms) {
    const draft = { ...usual, ...room, setIds, hatSize: null, collectsWords: false };
    try {
      return (await createGame(teacher, planOf(draft, choices, new Date()).settings, hardWordIds)).id;
    } catch (error) {
      if (!isProblem(error)) throw error;
    }
  }
  return null;
}
