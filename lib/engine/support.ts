// The game's support, and the record of how much help each word was shown with.
import { hasBegun } from "./clock";
import { SUPPORTS, type Support } from "./rules";
import { allTurns, isLive, withOpenShowings, withTurn, type Live, type Showing, type State } from "./state";

/** The support of every explainer who has no level of their own. */
export function supportOf({ support, rules }: State): Support {
  return support ?? rules.support;
}

export function supportOfShowing({ rules }: State, { support }: Showing): Support {
  return support ?? rules.support;
}

function moreHelpful(a: Support, b: Support): Support {
  return SUPPORTS.indexOf(a) <= SUPPORTS.indexOf(b) ? a : b;
}

/**
 * Notes the game's support on the word in play. Help that has been seen cannot be taken back, so a word that was
 * shown before a switch keeps the more helpful of the two.
 */
export function withSupportNoted(state: Live, at: number): Live {
  const { support, turn } = state;
  if (!support) return state;
  return withOpenShowings(state, (showing) => ({
    support: hasBegun(turn.clock, at) ? moreHelpful(support, supportOfShowing(state, showing)) : support,
  }));
}

/** A paused turn hides its word, which therefore gets the new support only if the turn goes on. */
export function setSupport(state: State, support: Support, at: number): State {
  const next = { ...state, support };
  const isShowing = isLive(next) && next.turn.phase === "playing" && next.turn.clock.since !== null;
  return isShowing ? withSupportNoted(next, at) : next;
}

/** An undo takes back neither a switch of support, nor the help that a word was seen with, nor the sight of it. */
export function withHelpKept(restored: State, undone: State): State {
  const state = undone.support ? { ...restored, support: undone.support } : restored;
  if (!isLive(state)) return state;
  const later = allTurns(undone)[state.turn.number]?.showings ?? [];
  const showings = state.turn.showings.map((showing, index) => {
    const seen = later[index];
    if (seen?.slip !== showing.slip) return showing;
    const wasRevealed = seen.wasRevealed || (seen.isRevealed && !showing.isRevealed) || undefined;
    return { ...showing, hints: seen.hints, support: seen.support, wasRevealed };
  });
  return withTurn(state, { showings });
}
