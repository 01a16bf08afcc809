/** No one guesses, passes or chooses twice as fast as this: it is a bounce, or a nervous finger. */
const DOUBLE_TAP_MS = 250;

// Outside React, because the second half of a double tap lands on the next phase's buttons.
let last = { source: "", at: 0 };

export function once(source: string, run: () => void): void {
  const at = performance.now();
  if (source === last.source && at - last.at < DOUBLE_TAP_MS) return;
  last = { source, at };
  run();
}
