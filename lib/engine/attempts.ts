import { countOf, isLeftToCount, type Count } from "./counts";
import { formatOf, isCounted, isWordOnScreen } from "./format-of";
import type { Mode } from "./modes";
import { asCounted } from "./points";
import type { Support } from "./rules";
import type { Lineup, Outcome, Showing, State, Turn } from "./state";
import { supportOfShowing } from "./support";

export interface AttemptPlayer {
  player: number;
  role: "explainer" | "guesser";
  scored: boolean;
}

/** One showing of one word to one guessing side, or to the whole class where all of it tries each word. */
export interface Attempt {
  turn: number;
  showing: number;
  side: number;
  slip: number;
  mode: Mode;
  outcome: Outcome;
  ms: number;
  at: number;
  /** The table had already seen or heard this word. */
  revealed: boolean;
  unknown: boolean;
  /** The game's support. An explainer may have had their own. */
  support: Support;
  hints: number;
  /** How many of the class got it, where all of it tried. */
  count: Count | null;
  /** The count is a show of hands, and so says nothing about any one student. */
  isSelfReported: boolean;
  players: AttemptPlayer[];
}

function revealedBefore(state: State, turn: Turn): Set<number> {
  const isPublic = isWordOnScreen(state.rules);
  const earlier = state.past.slice(0, turn.number).flatMap(({ showings }) => showings);
  // A fouled word counts as revealed, because most fouls are the explainer saying the word.
  const spoken = earlier.filter(
    (it) => isPublic || it.isRevealed || it.wasRevealed || it.outcome === "fouled" || isLeftToCount(it),
  );
  return new Set(spoken.map(({ slip }) => slip));
}

/**
 * The times at which teams guessed a word, from first place to last. Reports take the quickest team to be the
 * first, so the first place gets a strictly earlier time than the rest, even if the referee has reordered the
 * teams.
 */
function timesByPlace({ guesses }: Showing): number[] {
  const [first = 0, ...later] = guesses.map(({ ms }) => ms).sort((a, b) => a - b);
  return [first, ...later.map((ms) => Math.max(ms, first + 1))];
}

/** In Race a team that was still trying when the word ended has run out of time, unless a foul ended it. */
function resultFor(state: State, showing: Showing, { side }: Lineup): { outcome: Outcome; ms: number } {
  const outcome = showing.outcome ?? "timedOut";
  if (!formatOf(state.rules).isSimultaneous || outcome !== "guessed") return { outcome, ms: showing.ms };
  const ms = timesByPlace(showing)[showing.guesses.findIndex((guess) => guess.side === side)];
  if (ms !== undefined) return { outcome, ms };
  return { outcome: showing.endedAs === "fouled" ? "fouled" : "timedOut", ms: showing.ms };
}

/** A word that the whole class tried makes one attempt, however many teams the class is in. */
function classAttempt(
  state: State,
  turn: Turn,
  showing: Showing,
  index: number,
  revealed: Set<number>,
): Attempt {
  const isSelfReported = Boolean(formatOf(state.rules).hasBoard);
  const support = supportOfShowing(state, showing);
  const right = showing.guesses.flatMap(({ players }) => players);
  // If the game was ended in the middle of a word, those who had not answered have not failed.
  const isCutOff = turn.isCutShort && !isSelfReported && showing.outcome === "missed";
  const outcome = isCutOff ? "uncounted" : (showing.outcome ?? "uncounted");
  const isGuessed = outcome === "guessed" && !isSelfReported;
  return {
    turn: turn.number,
    showing: index,
    side: turn.lineups[0].side,
    slip: showing.slip,
    mode: turn.task.mode,
    outcome,
    ms: showing.ms,
    at: showing.drawnAt,
    revealed: revealed.has(showing.slip),
    unknown: outcome === "passed" && (showing.isUnknown ?? false),
    support,
    // The hints that a board comes with are seen only with help.
    hints: isSelfReported && support !== "help" ? 0 : (showing.hints ?? 0),
    count: outcome === "guessed" || outcome === "missed" ? countOf(showing) : null,
    isSelfReported,
    players: turn.lineups.flatMap(({ explainers, guessers }) => [
      ...explainers.map((player) => ({ player, role: "explainer" as const, scored: isGuessed })),
      ...guessers.map((player) => ({
        player,
        role: "guesser" as const,
        scored: isLeftToCount(showing) && right.includes(player),
      })),
    ]),
  };
}

/** The attempts that a turn adds to the reports. An open turn and the warm-up add none. */
export function attemptsOf(state: State, turn: Turn): Attempt[] {
  if (turn.phase !== "review" || turn.isWarmUp) return [];
  const revealed = revealedBefore(state, turn);
  if (isCounted(state.rules))
    return turn.showings.map((it, index) => classAttempt(state, turn, it, index, revealed));
  return asCounted(turn, state.rules).showings.flatMap((showing, index) =>
    turn.lineups.map((lineup): Attempt => {
      const result = resultFor(state, showing, lineup);
      const named = showing.guesses.flatMap(({ players }) => players);
      const scored = result.outcome === "guessed";
      // A word that was interrupted by ending the game gets a time of zero, so that it does not count as missed.
      const isCutOff = turn.isCutShort && index === turn.showings.length - 1 && result.outcome === "timedOut";
      return {
        outcome: result.outcome,
        ms: isCutOff ? 0 : result.ms,
        turn: turn.number,
        showing: index,
        side: lineup.side,
        slip: showing.slip,
        mode: turn.task.mode,
        at: showing.drawnAt,
        revealed: revealed.has(showing.slip),
        unknown: result.outcome === "passed" && (showing.isUnknown ?? false),
        support: supportOfShowing(state, showing),
        hints: showing.hints ?? 0,
        count: null,
        isSelfReported: false,
        players: [
          ...lineup.explainers.map((player) => ({ player, role: "explainer" as const, scored })),
          ...lineup.guessers.map((player) => ({
            player,
            role: "guesser" as const,
            scored: named.includes(player),
          })),
        ],
      };
    }),
  );
}
