import type { Transaction } from "@/lib/db/client";
import type { Participant } from "@/lib/db/generated/client";
import { seatingOf } from "@/lib/engine/sides";
import type { State } from "@/lib/engine/state";
import { lastMascots, studentsOn } from "../store/past-teams";
import type { GameSettings } from "../store/settings";
import { readState } from "../store/stored-state";

interface NewGame {
  id: string;
  settings: GameSettings;
  participants: Participant[];
  replayedId?: string;
}

/** A class's teams are known again by their students. With no class, "Play again" keeps each side's mascot. */
export async function carriedMascots(
  tx: Transaction,
  { id, settings: { classId, rules, tableSize }, participants, replayedId = "" }: NewGame,
  sides: number[][],
): Promise<State["mascots"]> {
  if (tableSize !== null || seatingOf(rules) !== "teams" || rules.target !== null) return undefined;
  if (classId !== null) return (await lastMascots(tx, classId, studentsOn(sides, participants)))?.mascots;
  const before = await tx.table.findFirst({
    where: { game: { classId, OR: [{ id: replayedId }, { nextGameId: id }] } },
    select: { state: true },
  });
  return before ? readState({ ...before, past: [] }).mascots?.slice(0, sides.length) : undefined;
}
