import { boardWords } from "./boards";
import { isOver, modeOf, stocked } from "./ending";
import { formatOf } from "./format-of";
import { activeSides, least, presentIn, seatingOf } from "./sides";
import { scoringTurns, type Lineup, type Live, type State, type Turn } from "./state";
import { limitMs, timeScale } from "./timing";

export function featuredIn(state: State, lineup: Lineup): number | undefined {
  return lineup[formatOf(state.rules).featured][0];
}

/** How many turns a player has had or skipped in the featured role. In Race a whole circle counts as one. */
export function turnsHad(state: State, player: number): number {
  const { isSimultaneous, turnsPerCircle } = formatOf(state.rules);
  const lineups = scoringTurns(state.past).flatMap((turn) => turn.lineups);
  const featured = lineups.filter((lineup) => featuredIn(state, lineup) === player).length;
  return (
    Math.ceil(featured / (isSimultaneous ? turnsPerCircle : 1)) +
    state.skipped.filter((it) => it === player).length
  );
}

/** The player of a side who has had the fewest turns. A tie goes to whoever is listed first. */
function nextPlayer(state: State, side: number): number {
  return least(presentIn(state, side), (player) => turnsHad(state, player)) ?? 0;
}

/**
 * Picks a player to read the words to the explainer. The reader cannot guess, so a guesser is picked only if no
 * one else is free and another guesser remains.
 */
function withReader(state: State, lineup: Lineup): Lineup {
  const { explainers, guessers } = lineup;
  const seats = activeSides(state);
  const from = seats.indexOf(lineup.side);
  const others = [...seats.slice(from), ...seats.slice(0, from)]
    .flatMap((side) => presentIn(state, side))
    .filter((player) => !explainers.includes(player));
  const reader =
    others.find((player) => !guessers.includes(player)) ?? (guessers.length > 1 ? others.at(-1) : undefined);
  return reader === undefined
    ? lineup
    : { ...lineup, reader, guessers: guessers.filter((it) => it !== reader) };
}

/** `keep` names players who stay in the featured role if they are still on the side. */
function lineupFor(state: State, side: number, circle: number, keep: (number | undefined)[] = []): Lineup {
  const format = formatOf(state.rules);
  const kept = keep.find((player) => player !== undefined && presentIn(state, side).includes(player));
  const lineup = format.lineup({
    side,
    player: kept ?? nextPlayer(state, side),
    circle,
    seats: activeSides(state),
    presentIn: (it) => presentIn(state, it),
    rules: state.rules,
    state,
  });
  return state.rules.hasReadingPartner && format.featured === "explainers" && lineup.explainers.length > 0
    ? withReader(state, lineup)
    : lineup;
}

/** The lineups of a turn that `side` leads. */
export function lineupsFor(
  state: State,
  side: number,
  circle: number,
  keep?: (number | undefined)[],
): Turn["lineups"] {
  const others = formatOf(state.rules).isSimultaneous ? activeSides(state).filter((it) => it !== side) : [];
  return [
    lineupFor(state, side, circle, keep),
    ...others.map((other) => lineupFor(state, other, circle, keep)),
  ];
}

/** The side that is owed a turn in the current circle, or else the first side in the next. */
function nextUp(state: State): { side: number; circle: number; before: Turn | undefined } {
  const turns = scoringTurns(state.past);
  const circle = turns.at(-1)?.circle ?? 0;
  const inCircle = turns.filter((turn) => turn.circle === circle);
  const { isSimultaneous, turnsPerCircle } = formatOf(state.rules);
  const had = (side: number): number =>
    inCircle.filter(({ lineups }) => isSimultaneous || lineups[0].side === side).length;
  const seats = activeSides(state);
  const side = least(seats, had) ?? 0;
  if (had(side) < turnsPerCircle) return { side, circle, before: inCircle.at(-1) };
  return { side: seats[0] ?? 0, circle: circle + 1, before: undefined };
}

/** Sets up the turn after the past ones, or ends the game. Any current turn is dropped. */
export function dealTurn(ended: State, at: number): State {
  const over = { ...ended, turn: null };
  const { side, circle, before } = nextUp(over);
  const state = isOver(over, { circle, isNewCircle: !before }, at) ? undefined : stocked(over);
  if (!state) return over;

  const format = formatOf(state.rules);
  const seated = format.isSimultaneous ? before?.lineups.map((lineup) => featuredIn(state, lineup)) : [];
  const timed = {
    task: { mode: modeOf(state), words: format.hasBoard ? boardWords(state.rules) : format.wordsPerTurn },
    timeScale: before?.timeScale ?? timeScale(state, at),
  };
  const turn: Turn = {
    ...timed,
    number: state.past.length,
    circle,
    isWarmUp: state.rules.hasWarmUp && state.past.length === 0,
    lineups: lineupsFor(state, side, circle, seated),
    phase: "ready",
    clock: { limitMs: limitMs(state.rules, timed), usedMs: 0, since: null },
    showings: [],
  };
  return { ...state, turn };
}

export function isFirstOfCircle({ past, turn }: Live): boolean {
  return scoringTurns(past).at(-1)?.circle !== turn.circle;
}

/** Whether a side has other players who can take a turn that one of them lets go. */
export function hasStandIn(state: State, side: number): boolean {
  return seatingOf(state.rules) === "teams" && presentIn(state, side).length > 1;
}
