import type { Result } from "@/lib/text/check-answer";
import type { Exercise } from "./ladder";

export const ANSWERS_AT_ONCE = 50;

/** One answer on its way from a device. */
export interface ReviewAnswer {
  /** Made by the device, so that a retry counts once. */
  id: string;
  wordId: string;
  exercise: Exercise;
  result: Result;
  ms: number;
  /** In the server's time, as the device reckons it. */
  at: number;
}
