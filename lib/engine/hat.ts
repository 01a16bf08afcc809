import { shuffled } from "./chance";
import { formatOf } from "./format-of";
import type { Mode } from "./modes";
import { onceUnderRules } from "./once-under-rules";
import { asCounted } from "./points";
import { scoringTurns, type Live, type Showing, type State, type Turn } from "./state";
import { thievesOf } from "./steals";

export function allSlips({ slipCount }: State): number[] {
  return Array.from({ length: slipCount }, (_, slip) => slip);
}

/** A word whose count was skipped has had its turn, and so leaves the hat like a guessed one. */
export function isDone(showing: Showing): boolean {
  return showing.outcome === "guessed" || showing.outcome === "uncounted" || thievesOf(showing).length > 0;
}

/** The slips that some turns took out of the game, and by filling those that they were done with. */
const slipsGone = onceUnderRules((turns: Turn[], rules) => {
  const [removed, done] = [new Set<number>(), new Map<number, Set<number>>()];
  for (const turn of scoringTurns(turns)) {
    for (const showing of asCounted(turn, rules).showings) {
      const { slip, outcome, filling } = showing;
      if (outcome === "removed") removed.add(slip);
      if (isDone(showing)) done.set(filling, (done.get(filling) ?? new Set<number>()).add(slip));
    }
  }
  return { removed, done };
});

/**
 * The slips that are still to be guessed, the one in play included. The hat is worked out from the turns,
 * so no undo or correction can lose a word or double it.
 */
export function hat(state: State): number[] {
  const all = [slipsGone(state.past, state.rules), slipsGone(state.turn ? [state.turn] : [], state.rules)];
  return allSlips(state).filter(
    (slip) => !all.some(({ removed, done }) => removed.has(slip) || done.get(state.filling)?.has(slip)),
  );
}

export function playable(state: State, mode: Mode): number[] {
  const unfit = new Set(mode === "draw" || mode === "show" ? state.unfit[mode] : []);
  return hat(state).filter((slip) => !unfit.has(slip));
}

/**
 * Puts missed words first once they have rested, and the words of the last few turns last, because the class has just
 * seen those. Missed words fill no more than half of a board, so that it always has something new.
 */
function withMissedFirst({ past, turn }: Live, order: number[], restingTurns: number): number[] {
  const latest = new Map(
    past.flatMap(({ number, showings }) =>
      showings.map(({ slip, outcome }) => [slip, { number, outcome }] as const),
    ),
  );
  const wasMissed = (slip: number): boolean => latest.get(slip)?.outcome === "missed";
  const hasRoom = 2 * turn.showings.filter(({ slip }) => wasMissed(slip)).length < (turn.task.words ?? 1);
  const rank = (slip: number): number => {
    const seenIn = latest.get(slip)?.number ?? -Infinity;
    if (turn.number - seenIn <= restingTurns) return 2 + seenIn;
    return wasMissed(slip) ? (hasRoom ? -1 : 1) : 0;
  };
  return order.sort((a, b) => rank(a) - rank(b));
}

/** The slips that this turn can still draw, in order. No word comes up twice in one turn. */
export function upcoming(state: Live): number[] {
  const left = new Set(playable(state, state.turn.task.mode));
  for (const { slip } of state.turn.showings) left.delete(slip);
  const favoured = new Set(state.favoured);
  const order = shuffled(allSlips(state), state.seed, "draw", state.turn.number, (slip) =>
    favoured.has(slip),
  );
  const drawable = order.filter((slip) => left.has(slip));
  const { turnsBeforeReturn } = formatOf(state.rules);
  return turnsBeforeReturn === undefined ? drawable : withMissedFirst(state, drawable, turnsBeforeReturn);
}

export function refilled<S extends State>(state: S): S {
  return { ...state, filling: state.filling + 1 };
}
