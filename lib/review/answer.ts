import type { Result } from "@/lib/text/check-answer";
import type { Exercise } from "./ladder";

export const ANSWERS_AT_ONCE = 50;

/** One answer on its way from a device. */
export interface ReviewAnswer {
  /** The device makes the id, so that an answer that is sent twice counts once. */
  id: string;
  wordId: string;
  exercise: Exercise;
  result: Result;
  ms: number;
  /** When the student answered, by the device's estimate of the server's clock. */
  at: number;
}
