import { formatOf, isWordOnScreen } from "./format-of";
import type { Mode } from "./modes";
import type { Support } from "./rules";
import { asCounted } from "./scores";
import type { Lineup, Outcome, Showing, State, Turn } from "./state";
import { supportOfShowing } from "./support";

/** A word that the buzzer cut off sooner than this says nothing about whether it is known. */
export const CUT_OFF_MS = 3000;

export interface AttemptPlayer {
  player: number;
  role: "explainer" | "guesser";
  scored: boolean;
}

/** One showing of one word to one guessing side. */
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
  players: AttemptPlayer[];
}

/** Whether the word was a fair test that the guessers failed. A foul says nothing about them. */
export function isMiss({ outcome, ms }: { outcome: Outcome | null; ms: number }): boolean {
  return outcome === "passed" || outcome === "givenUp" || (outcome === "timedOut" && ms >= CUT_OFF_MS);
}

function revealedBefore(state: State, turn: Turn): Set<number> {
  const isPublic = isWordOnScreen(state.rules);
  const earlier = state.past.slice(0, turn.number).flatMap(({ showings }) => showings);
  // A fouled word counts as revealed, because most fouls are the explainer saying the word.
  const spoken = earlier.filter(({ outcome }) => isPublic || outcome === "guessed" || outcome === "fouled");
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

/** The attempts that a turn adds to the reports. An open turn and the warm-up add none. */
export function attemptsOf(state: State, turn: Turn): Attempt[] {
  if (turn.phase !== "review" || turn.isWarmUp) return [];
  const revealed = revealedBefore(state, turn);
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
