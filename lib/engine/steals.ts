// After a turn, the other teams may steal one word that was missed. They agree on an answer, the word is turned
// over, and each team that had it scores. A steal is for fun: reports still count the word as missed.
import type { Refusal } from "./commands";
import { formatOf, isWordOnScreen } from "./format-of";
import type { PointLine } from "./formats/format";
import { CUT_OFF_MS, isMiss } from "./misses";
import { activeSides } from "./sides";
import { withShowing, withTurn, type Live, type Showing, type Turn } from "./state";

/** A steal lapses if the word is corrected to anything but a miss. */
export function thievesOf(showing: Showing): number[] {
  return isMiss(showing) ? (showing.stolenBy ?? []) : [];
}

export function stealPoints({ showings }: Turn): PointLine[] {
  return showings.flatMap(thievesOf).map((side) => ({ side, reason: "steal", points: 1 }));
}

export function stealingSides(state: Live): number[] {
  if (!state.rules.allowsSteals || !formatOf(state.rules).hasSteals) return [];
  return activeSides(state).filter((side) => side !== state.turn.lineups[0].side);
}

/** The missed word that was explained for longest, since the other teams have heard the most about it. */
export function showingToSteal(state: Live): { index: number; showing: Showing } | undefined {
  const { phase, showings } = state.turn;
  if (phase !== "review" || stealingSides(state).length === 0) return undefined;
  // A word that was passed at once gave them nothing to go on.
  const heard = showings.filter((it) => isMiss(it) && it.ms >= CUT_OFF_MS && !it.isCorrected);
  const showing = showings.find(({ isRevealed }) => isRevealed) ?? heard.sort((a, b) => b.ms - a.ms)[0];
  return showing && isMiss(showing) ? { index: showings.indexOf(showing), showing } : undefined;
}

/** Turns the word over, and with `by` also says who stole it. Saying so again corrects it. */
export function steal(state: Live, by?: number[]): Live | Refusal {
  const open = showingToSteal(state);
  if (!open || (!by && open.showing.isRevealed)) return "notNow";
  if (by?.some((side) => !stealingSides(state).includes(side))) return "cannotGuess";
  const stolenBy = by && [...new Set(by)];
  return { ...state, turn: withShowing(state.turn, open.index, { isRevealed: true, stolenBy }) };
}

/** A word that was on the screen is no secret once it cannot be stolen, so skipping its steal turns it over. */
export function endSteal(state: Live): Live | Refusal {
  const open = showingToSteal(state);
  if (!open || state.turn.isStealOver) return "notNow";
  const turn = isWordOnScreen(state.rules)
    ? withShowing(state.turn, open.index, { isRevealed: true })
    : state.turn;
  return withTurn(state, { ...turn, isStealOver: true });
}
