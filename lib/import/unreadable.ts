import { LIMITS } from "@/lib/limits";
import type messages from "@/locales/en/import.json";

export type UnreadableCause = keyof typeof messages.unreadable;

/** Thrown for a source that cannot be read. `reason` is the key of the message that says why, and what to do. */
export class Unreadable extends Error {
  override readonly name = "Unreadable";

  constructor(
    readonly reason: UnreadableCause,
    readonly values: Record<string, number> = {},
  ) {
    super(reason);
  }
}

/** Room above the limit for a title and a header, which are not rows of the list. */
const HEADER_ROWS = 20;

/** Readers call this as they go, so that a huge file is refused before it is all read. */
export function checkRowCount(count: number, spare = HEADER_ROWS): void {
  if (count > LIMITS.fileRows + spare) throw new Unreadable("tooManyRows", { limit: LIMITS.fileRows });
}
