/** No one guesses, passes or chooses twice as fast as this: it is a bounce, or a nervous finger. */
const DOUBLE_TAP_MS = 250;

export interface Tap {
  timeStamp: number;
}

// Outside React, because the second half of a double tap lands on the next phase's buttons.
let last = { source: "", at: 0 };

/** Goes by when the tap was made: on a slow computer, the second may wait long for the first to be drawn. */
export function once(source: string, { timeStamp: at }: Tap, run: () => void): void {
  if (source === last.source && at - last.at < DOUBLE_TAP_MS) return;
  last = { source, at };
  run();
}
