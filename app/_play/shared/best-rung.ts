/** Each of the usual sizes is this share of the one above it. */
export const RUNG = 0.96;

/**
 * The highest rung that fits, where 0 is the top, or undefined if not even `lowest` does. `excessAt` says how many
 * times too large the content is, and costs the browser a layout. The search therefore starts at `from`, since one
 * word mostly takes the size of the last, and aims by what it has measured.
 */
export function bestRung(
  excessAt: (rung: number) => number,
  from: number,
  lowest: number,
): number | undefined {
  let [tooHigh, fitting] = [-1, lowest + 1];
  let rung = Math.min(from, lowest);
  while (fitting - tooHigh > 1) {
    const excess = excessAt(rung);
    // The content would just fit on this rung if no line were broken differently.
    const inProportion = rung + Math.ceil(Math.log(excess) / -Math.log(RUNG));
    if (excess > 1) tooHigh = rung;
    else if (inProportion === rung) return rung;
    else fitting = rung;
    const halfway = (tooHigh + fitting) / 2;
    const higher = tooHigh < 0 ? inProportion : Math.max(inProportion, halfway);
    const lower = fitting > lowest ? (rung + inProportion) / 2 : halfway;
    rung = Math.min(fitting - 1, Math.max(tooHigh + 1, Math.ceil(excess > 1 ? lower : higher)));
  }
  return fitting > lowest ? undefined : fitting;
}
