// The final round counts double. It never decides when a game ends, so in a game that ends by time or by an empty
// hat it is a forecast. Once it has been called, it lasts to the end.
import { formatOf } from "./format-of";
import { hat, isDone } from "./hat";
import { activeSides } from "./sides";
import { scoringTurns, type Live } from "./state";
import { changeoverMs, fitCircles, timeLeftMs, turnsInCircle, typicalTurnMs } from "./timing";
import { isFirstOfCircle } from "./turn-order";

/** The hat's last circle is called when it holds no more than this many circles' worth of words. */
const LAST_CIRCLES_OF_HAT = 1.5;

function isLastByTime(state: Live, at: number): boolean {
  const { rules } = state;
  const [left, sides] = [timeLeftMs(state, at) ?? Infinity, activeSides(state).length];
  if (!formatOf(rules).stopsAfterAnyTurn) return fitCircles(rules, sides, left).circles <= 1;
  const longestCircle = turnsInCircle(rules, sides) * (typicalTurnMs(rules) + changeoverMs(rules));
  return left < longestCircle + 2 * changeoverMs(rules);
}

function isLastOfHat(state: Live): boolean {
  const { rules, past, turn } = state;
  const played = scoringTurns(past);
  const perCircle = played.flatMap(({ showings }) => showings.filter(isDone)).length / turn.circle;
  const inCircle = turnsInCircle(rules, activeSides(state).length);
  const mostTurns = formatOf(rules).estimate?.turnsUntilSpent(rules, inCircle) ?? Infinity;
  return hat(state).length <= LAST_CIRCLES_OF_HAT * perCircle || played.length + inCircle >= mostTurns;
}

/** Whether the turn that is waiting opens the final round. Doubling a game's only circle would change nothing. */
export function opensFinalRound(state: Live, at: number): boolean {
  const { rules, turn, filling } = state;
  const { rounds } = formatOf(rules);
  if (state.finalFrom !== undefined) return false;
  if (rounds && filling === rounds.length - 1) return true;
  if (turn.circle === 0 || !isFirstOfCircle(state)) return false;
  switch (rules.ending.kind) {
    case "circles":
      return turn.circle >= rules.ending.circles - 1;
    case "time":
      return isLastByTime(state, at);
    case "emptyHat":
      return !rounds && isLastOfHat(state);
  }
}
