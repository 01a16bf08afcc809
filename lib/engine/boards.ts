// Partners: the size of a board, the show of hands after it, and the class's target.
import { MINUTE } from "./clock";
import type { Refusal, Tally } from "./commands";
import { KNOWN_SHARE, recounted } from "./counts";
import { formatOf } from "./format-of";
import { RULE_RANGES, partnerRules, type Rules } from "./rules";
import {
  closedTurns,
  scoringTurns,
  withShowing,
  withTurn,
  withTurnReplaced,
  type Lineup,
  type Live,
  type State,
} from "./state";
import { changeoverMs, typicalTurnMs } from "./timing";

/** With no roster, this many pairs are assumed until the teacher has counted them. */
const USUAL_PAIRS = 14;

/** Drawing is slow, so its boards are the smallest. */
export function boardWords(rules: Rules): number {
  return rules.mode === "draw" ? RULE_RANGES.boardWords.min : partnerRules(rules).boardWords;
}

/** How many pairs a team has on a board. */
export function pairCount({ rules, sides, pairCounts }: State, { side, pairs = [] }: Lineup): number {
  return pairCounts?.[side] ?? (rules.isUnnamed ? Math.ceil(USUAL_PAIRS / sides.length) : pairs.length);
}

/** Only a game with no roster needs the teacher to say how many pairs there are. */
export function countPairs(state: Live, side: number, pairs: number): Live | Refusal {
  if (!formatOf(state.rules).hasBoard || !state.rules.isUnnamed) return "notInFormat";
  if (!state.sides[side]) return "noSuchSide";
  const showings = state.turn.showings.map((showing) => {
    const hands = showing.hands?.map((it) =>
      it.side === side ? { side, pairs, count: Math.min(it.count, pairs) } : it,
    );
    return hands ? recounted({ ...showing, hands }) : showing;
  });
  return withTurn({ ...state, pairCounts: { ...state.pairCounts, [side]: pairs } }, { showings });
}

export function tally(state: State, { turn: number, showing: index, side, count }: Tally): State | Refusal {
  if (!formatOf(state.rules).hasBoard) return "notInFormat";
  const turn = closedTurns(state).find((it) => it.number === number);
  const showing = turn?.showings[index];
  if (!turn || !showing) return "noSuchWord";
  const lineup = turn.lineups.find((it) => it.side === side);
  if (!lineup) return "noSuchSide";
  const { hands: before = [] } = showing;
  const pairs = before.find((it) => it.side === side)?.pairs ?? pairCount(state, lineup);
  if (count !== null && count > pairs) return "tooManyHands";
  const hands = [
    ...before.filter((it) => it.side !== side),
    ...(count === null ? [] : [{ side, count, pairs }]),
  ];
  const counted = withShowing(turn, index, recounted({ ...showing, hands }));
  return withTurnReplaced(state, { ...counted, handsStep: undefined });
}

/** The step after the last question means that all have been asked. */
export function askHands(state: Live, step: number): Live | Refusal {
  if (!formatOf(state.rules).hasBoard) return "notInFormat";
  const { phase, showings, lineups } = state.turn;
  if (phase !== "review") return "notNow";
  return step > showings.length * lineups.length ? "noSuchWord" : withTurn(state, { handsStep: step });
}

/** How many boards a game is likely to have. */
function plannedBoards(rules: Rules, words: number): number {
  const { ending } = rules;
  const { turnsPerCircle } = formatOf(rules);
  if (ending.kind === "emptyHat") return Math.ceil(words / boardWords(rules));
  if (ending.kind === "circles") return ending.circles * turnsPerCircle;
  const circleMs = turnsPerCircle * (typicalTurnMs(rules) + changeoverMs(rules));
  return Math.max(1, Math.round((ending.minutes * MINUTE) / circleMs)) * turnsPerCircle;
}

/**
 * The target of a class that plays as one team: enough hands for every word to count as known. Words whose count was
 * skipped are left out of it. Once the game is over, so are the boards that were never played.
 */
function boardTarget(state: State): number {
  const { rules, slipCount, turn } = state;
  const played = scoringTurns(state.past);
  const counted = played.flatMap(({ showings }) => showings.flatMap(({ hands = [] }) => hands));
  const boardsLeft = turn ? Math.max(1, plannedBoards(rules, slipCount) - played.length) : 0;
  const perBoard = turn ? Math.min(slipCount, boardWords(rules)) * pairCount(state, turn.lineups[0]) : 0;
  const possible = counted.reduce((sum, { pairs }) => sum + pairs, boardsLeft * perBoard);
  return Math.max(1, Math.round(KNOWN_SHARE * possible));
}

/** How many words the class tries to guess together. It is null when the sides compete. */
export function targetOf(state: State): number | null {
  const isOneTeam = formatOf(state.rules).hasBoard && state.sides.length === 1;
  return state.rules.target ?? (isOneTeam ? boardTarget(state) : null);
}
