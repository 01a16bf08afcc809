import { shuffled } from "./chance";
import type { Mode } from "./modes";
import { asCounted } from "./scores";
import { allTurns, scoringTurns, type Live, type State } from "./state";

export function allSlips({ slipCount }: State): number[] {
  return Array.from({ length: slipCount }, (_, slip) => slip);
}

/**
 * The slips that are still to be guessed, the one in play included. The hat is worked out from the turns,
 * so no undo or correction can lose a word or double it.
 */
export function hat(state: State): number[] {
  const gone = new Set<number>();
  for (const turn of scoringTurns(allTurns(state))) {
    for (const { slip, outcome, filling } of asCounted(turn, state.rules).showings) {
      if (outcome === "removed" || (outcome === "guessed" && filling === state.filling)) gone.add(slip);
    }
  }
  return allSlips(state).filter((slip) => !gone.has(slip));
}

export function playable(state: State, mode: Mode): number[] {
  const unfit = new Set(mode === "draw" || mode === "show" ? state.unfit[mode] : []);
  return hat(state).filter((slip) => !unfit.has(slip));
}

/** The slips that this turn can still draw, in order. No word comes up twice in one turn. */
export function upcoming(state: Live): number[] {
  const left = new Set(playable(state, state.turn.task.mode));
  for (const { slip } of state.turn.showings) left.delete(slip);
  const favoured = new Set(state.favoured);
  const order = shuffled(allSlips(state), state.seed, "draw", state.turn.number, (slip) =>
    favoured.has(slip),
  );
  return order.filter((slip) => left.has(slip));
}

export function refilled<S extends State>(state: S): S {
  return { ...state, filling: state.filling + 1 };
}
