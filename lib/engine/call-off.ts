import { formatOf } from "./format-of";
import { closeTurn } from "./playing";
import { withTurn, type Live, type State } from "./state";
import { dealTurn } from "./turn-order";

/** Whether a turn is in play that would have no explainer, or no guesser, without this player. */
export function turnNeeds({ rules, turn }: Live, player: number): boolean {
  if (turn.phase !== "playing" || formatOf(rules).isSimultaneous) return false;
  const [{ explainers, guessers }] = turn.lineups;
  return [explainers, guessers].some((role) => role.length === 1 && role[0] === player);
}

/**
 * Stops a turn that cannot go on. The word in play goes back into the hat unrecorded, since no one failed at it.
 * A turn with no other word is dealt again, so that its side does not lose it.
 */
export function callOffTurn(state: Live, at: number): State {
  if (state.turn.phase !== "playing") return state;
  const showings = state.turn.showings.filter(({ outcome }) => outcome !== null);
  if (showings.length === 0) return dealTurn(state, at);
  return closeTurn(withTurn(state, { showings, isCutShort: true }), at);
}
