// Chooses each twist and whom it falls on, so that the teacher has nothing to decide.
import { chance, nextCard } from "./chance";
import { opensFinalRound } from "./final-round";
import { formatOf } from "./format-of";
import { scoreSheetOf } from "./score-sheet";
import { activeSides } from "./sides";
import { isLive, scoringTurns, type Live, type State } from "./state";
import { turnRulesFor, type TwistCard } from "./twist-cards";
import { hasTwists } from "./twists";

/** How many slips each kind has in the hat for each team that it could fall on. */
const SLIPS = { double: 2, steal: 2, swap: 1, shield: 1, rule: 2 } as const;
/** The team in last place has this many times as many. */
const LAST_PLACE_ODDS = 3;

/** The sides that lead this one, the nearest first. One that has had more turns does not count, as it may not be ahead. */
function sidesAhead(state: Live, side: number): number[] {
  const { totals } = scoreSheetOf(state);
  const scoreOf = (it: number): number => totals[it] ?? 0;
  const turnsOf = (it: number): number =>
    scoringTurns(state.past).filter(({ lineups }) => lineups.some((lineup) => lineup.side === it)).length;
  return activeSides(state)
    .filter((other) => scoreOf(other) > Math.max(0, scoreOf(side)) && turnsOf(other) <= turnsOf(side))
    .sort((a, b) => scoreOf(a) - scoreOf(b));
}

/** The final round has no double, since it is one, and no swap, so that the game is won by playing. */
function cardsFor(state: Live, side: number, ahead: number[]): TwistCard[] {
  const isFinal = state.finalFrom !== undefined;
  const playsNext = state.turn.lineups.some((it) => it.side === side);
  const mayChangePlaces = !isFinal && !state.twists?.some(({ kind }) => kind === "swap");
  const [nearest, leader] = [ahead[0], ahead.at(-1)];
  const cards: (TwistCard | false)[] = [
    playsNext && !isFinal && { kind: "double", side },
    leader !== undefined && { kind: "steal", side, rival: leader },
    nearest !== undefined && mayChangePlaces && { kind: "swap", side, rival: nearest },
  ];
  return cards.filter((card) => card !== false);
}

/** A turn with a task card has no mode until the card is turned, and has conditions of its own. */
function ruleCards({ rules, seed, turn, twists = [] }: Live): TwistCard[] {
  if (formatOf(rules).hasTaskCards) return [];
  const drawn = twists.filter(({ kind }) => kind === "rule").length;
  const rule = nextCard(turnRulesFor(turn.task.mode), seed, "turn rule", drawn);
  return rule ? turn.lineups.map(() => ({ kind: "rule", rule })) : [];
}

function slipsOf(cards: TwistCard[], odds = 1): TwistCard[] {
  return cards.flatMap((card) => Array<TwistCard>(Math.round(SLIPS[card.kind] * odds)).fill(card));
}

function hatOfTwists(state: Live): TwistCard[] {
  const sides = activeSides(state);
  const { shielded } = scoreSheetOf(state);
  const chances = sides.flatMap((side) => {
    const ahead = sidesAhead(state, side);
    const odds = 1 + ((LAST_PLACE_ODDS - 1) * ahead.length) / (sides.length - 1);
    return slipsOf(cardsFor(state, side, ahead), odds);
  });
  const shields = state.turn.lineups.flatMap(({ side }): TwistCard[] =>
    shielded.has(side) || state.finalFrom !== undefined ? [] : [{ kind: "shield", side }],
  );
  const all = [...chances, ...slipsOf([...shields, ...ruleCards(state)])];
  return all.filter(({ kind }) => kind !== state.twists?.at(-1)?.kind);
}

/**
 * Draws a twist if a command has led to a new turn that waits for its players, or calls the final round in its place.
 * In Race most words start at once, so only a change of seats brings a twist.
 */
export function withTwistDrawn(before: State, state: State, at: number): State {
  if (!hasTwists(state) || !isLive(state) || state.turn.phase !== "ready") return state;
  const { turn, past, seed, adjustments, twists = [] } = state;
  const hasDrawn = twists.at(-1)?.turn === turn.number;
  if (before.turn?.number === turn.number || scoringTurns(past).length === 0 || hasDrawn) return state;
  if (opensFinalRound(state, at)) return { ...state, finalFrom: turn.number };
  if (activeSides(state).length < 2 || state.finalFrom === turn.number) return state;
  const slips = hatOfTwists(state);
  const card = slips[chance(seed, "twist", turn.number, slips.length)];
  if (!card) return state;
  return { ...state, twists: [...twists, { ...card, turn: turn.number, adjusted: adjustments.length }] };
}
