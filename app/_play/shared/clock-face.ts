import { SECOND } from "@/lib/engine/clock";
import type { Moment } from "./use-moment";

/** The number on a clock, and the share of its ring that is left. Both are full until the countdown ends. */
export function clockFace(moment: Moment, limitMs: number | null): { seconds: number; share: number } {
  const limit = (limitMs ?? 0) / SECOND;
  const seconds = moment.phase === "countdown" ? limit : moment.seconds;
  if (limitMs === null) return { seconds, share: 1 };
  return { seconds, share: moment.phase === "lastAnswer" ? 0 : Math.min(1, seconds / limit) };
}
