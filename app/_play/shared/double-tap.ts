/** A second tap within this time is taken for a slip of the finger, since no one means two moves so close together. */
const DOUBLE_TAP_MS = 250;

export interface Tap {
  timeStamp: number;
}

// The last tap is kept outside React, because the second half of a double tap may land on the next phase's buttons.
let last = { source: "", at: 0 };

/**
 * Calls `run` unless this is the second half of a double tap. It compares the events' own times, because a slow
 * computer may handle the second long after the first.
 */
export function unlessDoubleTap(source: string, { timeStamp: at }: Tap, run: () => void): void {
  if (source === last.source && at - last.at < DOUBLE_TAP_MS) return;
  last = { source, at };
  run();
}
