import { redeal } from "../seats/deal";

/**
 * A class's saved groups for those who are here. Newcomers join the smallest group, and so do the members of a group
 * that has too few here to play. It is undefined if too few groups are left.
 */
export function seatSaved(
  saved: string[][],
  present: string[],
  { smallest, fewest, most }: { smallest: number; fewest: number; most: number },
): string[][] | undefined {
  const isPlayable = ({ length }: string[]): boolean => length >= smallest;
  const inUse = saved.filter((group) => group.some((id) => present.includes(id))).slice(0, most);
  const kept = redeal(inUse, present, "teams").filter(isPlayable);
  return kept.length >= fewest ? redeal(kept, present, "teams") : undefined;
}
