import { teachesGame } from "@/lib/access/game-teacher";
import type { Referee } from "@/lib/access/referee";
import { changeClass } from "@/lib/classes/classes";
import { db } from "@/lib/db/client";
import type { Theme } from "@/lib/themes";
import { wakeWatcher } from "../store/change-signal";

/** The teacher's choice is remembered for the class. A substitute's holds for this game alone. */
export async function chooseTheme({ teacher }: Referee, id: string, theme: Theme): Promise<void> {
  const game = await db().game.findUniqueOrThrow({ where: { id }, omit: { settings: true, stems: true } });
  if (teacher && game.classId && (await teachesGame(teacher, id)))
    await changeClass(teacher, game.classId, { theme });
  else await db().game.updateMany({ where: { id }, data: { theme, revision: { increment: 1 } } });
  wakeWatcher();
}
