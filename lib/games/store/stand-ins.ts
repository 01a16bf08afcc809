import type { GameSettings } from "./settings";

/** A stand-in is a participant with this name, so there is nothing that a screen or a report could show by mistake. */
export const STAND_IN_NAME = "";

/** Whether the game knows its teams but not who is in them. */
export function isUnnamed({ standIns }: Pick<GameSettings, "standIns">): boolean {
  return standIns.length > 0;
}

/** How many pairs each team is taken to have, until the teacher counts them. Undefined in a game with names. */
export function standInPairs({
  standIns,
}: Pick<GameSettings, "standIns">): Record<number, number> | undefined {
  if (!isUnnamed({ standIns })) return undefined;
  return Object.fromEntries(standIns.map((size, side) => [side, Math.floor(size / 2)]));
}

/** The player numbers of each team's stand-ins. */
export function standInSides({ standIns }: Pick<GameSettings, "standIns">): number[][] {
  let next = 0;
  return standIns.map((length) => Array.from({ length }, () => next++));
}
