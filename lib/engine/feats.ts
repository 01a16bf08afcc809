// What happened in a game that could earn an award. Each function lists its candidates in any order.
import { countOf, isLeftToCount } from "./counts";
import { formatOf, isCounted } from "./format-of";
import { isMiss } from "./misses";
import { asCounted } from "./points";
import { scoreSheetOf } from "./score-sheet";
import { seatingOf } from "./sides";
import { scoringTurns, type Showing, type State, type Turn } from "./state";
import { STREAK_WORDS, gotWord, streakAfter } from "./streaks";

/** A guess that is marked sooner than this was a slip of the referee's finger. */
const QUICKEST_REAL_MS = 700;
/** One word is not yet a record. */
const FEWEST_WORDS = 2;

export interface Feat {
  side: number;
  /** Null if it is the whole side's. */
  player: number | null;
  /** What the award says: a time, or a number of words or places. */
  value: number;
  /** The higher, the better. */
  merit: number;
  slip?: number;
}

type Doer = Pick<Feat, "side" | "player">;

function doer({ rules }: State, side: number, players: number[]): Doer {
  return { side, player: players.length === 1 && !rules.isUnnamed ? (players[0] ?? null) : null };
}

function countedTurns(state: State): Turn[] {
  return scoringTurns(state.past).map((turn) => asCounted(turn, state.rules));
}

function showingsOf(state: State): Showing[] {
  return countedTurns(state).flatMap(({ showings }) => showings);
}

/** Who got a word: its guessers, or on a board the teams in which enough pairs had it. */
function guessersOf(state: State, showing: Showing): Doer[] {
  if (!isLeftToCount(showing)) return [];
  const teams = showing.hands?.filter(({ side }) => gotWord(state.rules, showing, side)) ?? [];
  return [
    ...showing.guesses.map(({ side, players }) => doer(state, side, players)),
    ...teams.map(({ side }) => ({ side, player: null })),
  ];
}

/** `doers` names someone once for each word. */
function wordCounts(doers: Doer[]): Feat[] {
  const feats = new Map<string, Feat>();
  for (const { side, player } of doers) {
    const key = player === null ? `side ${side}` : `player ${player}`;
    const value = (feats.get(key)?.value ?? 0) + 1;
    feats.set(key, { side, player, value, merit: value });
  }
  return [...feats.values()].filter(({ value }) => value >= FEWEST_WORDS);
}

export function quickGuesses(state: State): Feat[] {
  return showingsOf(state)
    .filter(isLeftToCount)
    .flatMap(({ slip, guesses }) =>
      guesses
        .filter(({ ms, isAdded }) => !isAdded && ms >= QUICKEST_REAL_MS)
        .map(({ side, players, ms }) => ({ ...doer(state, side, players), slip, value: ms, merit: -ms })),
    );
}

/** It counts the words that were got across, or with private answers the classmates who got them. */
export function explaining(state: State): Feat[] {
  const { hasBoard, hasPrivateAnswers } = formatOf(state.rules);
  if (hasBoard) return [];
  const timesUnderstood = (showing: Showing, side: number): number =>
    hasPrivateAnswers
      ? guessersOf(state, showing).length
      : Number(gotWord(state.rules, showing, side) ?? false);
  return wordCounts(
    countedTurns(state).flatMap(({ lineups, showings }) =>
      lineups
        .filter(({ explainers }) => explainers.length > 0)
        .flatMap(({ side, explainers }) =>
          showings.flatMap((it) =>
            Array<Doer>(timesUnderstood(it, side)).fill(doer(state, side, explainers)),
          ),
        ),
    ),
  );
}

export function guessing(state: State): Feat[] {
  return wordCounts(showingsOf(state).flatMap((showing) => guessersOf(state, showing)));
}

/** What share of those who tried a word did not get it. */
function shareBeaten(state: State, turn: Turn, showing: Showing): number {
  const count = isCounted(state.rules) && isLeftToCount(showing) ? countOf(showing) : null;
  if (count) return 1 - count.right / count.asked;
  if (showing.outcome !== "guessed") return Number(isMiss(showing));
  return formatOf(state.rules).isSimultaneous ? 1 - showing.guesses.length / turn.lineups.length : 0;
}

/** A word is hard if it has beaten at least half of those who tried it, now or earlier in the game. */
export function hardWords(state: State): Feat[] {
  const hardness = new Map<number, number>();
  return countedTurns(state).flatMap((turn) =>
    turn.showings.flatMap((showing) => {
      const { slip } = showing;
      const merit = (hardness.get(slip) ?? 0) + shareBeaten(state, turn, showing);
      hardness.set(slip, merit);
      return merit < 1 / 2 ? [] : guessersOf(state, showing).map((it) => ({ ...it, slip, value: 1, merit }));
    }),
  );
}

/** The places that a team has climbed since the end of a circle. One child's would tell the room that they were behind. */
export function comebacks(state: State): Feat[] {
  if (seatingOf(state.rules) !== "teams" || state.rules.target !== null) return [];
  const { totals, history } = scoreSheetOf(state);
  const turns = scoringTurns(state.past);
  const standings = turns.flatMap(({ number, circle }, index) =>
    (turns[index + 1]?.circle ?? circle) > circle ? [history[number] ?? []] : [],
  );
  const placeIn = (scores: number[], side: number): number =>
    scores.filter((score) => score > (scores[side] ?? 0)).length;
  return totals.flatMap((total, side) => {
    const value = Math.max(0, ...standings.map((it) => placeIn(it, side))) - placeIn(totals, side);
    return value > 0 && total > 0 ? { side, player: null, value, merit: value } : [];
  });
}

export function longStreaks(state: State): Feat[] {
  if (formatOf(state.rules).hasPrivateAnswers) return [];
  const turns = countedTurns(state);
  return state.sides.flatMap((players, side) => {
    let [length, value] = [0, 0];
    for (const turn of turns.filter(({ lineups }) => lineups.some((it) => it.side === side))) {
      const streak = streakAfter(state.rules, turn, side, length);
      [length, value] = [streak.length, Math.max(value, streak.longest)];
    }
    return value >= STREAK_WORDS ? { ...doer(state, side, players), value, merit: value } : [];
  });
}
