import { SECOND } from "../clock";
import { isAppExplaining, type Clock, type Turn } from "../state";
import type { FormatRules, PointLine } from "./format";

const TURN_SECONDS = 30;
const RIGHT_POINTS = 50;
const MOST_EARLY_POINTS = 50;

/** What a right answer scores. The bonus for being early falls evenly to nothing as the word's time runs out. */
export function answerPoints(ms: number, { limitMs }: Clock): { words: number; early: number } {
  const shareLeft = Math.max(0, 1 - ms / (limitMs ?? TURN_SECONDS * SECOND));
  return { words: RIGHT_POINTS, early: Math.round(MOST_EARLY_POINTS * shareLeft) };
}

/** An explainer whom everyone understands scores as much as the quickest answer could, whatever the class's size. */
function points(turn: Turn): PointLine[] {
  const judged = turn.showings.filter(({ outcome }) => outcome === "guessed" || outcome === "missed");
  return judged.flatMap(({ guesses, asked = 0 }) => {
    const lines = guesses.flatMap(({ side, ms }): PointLine[] => {
      const { words, early } = answerPoints(ms, turn.clock);
      return [
        { side, reason: "words", points: words },
        { side, reason: "early", points: early },
      ];
    });
    if (isAppExplaining(turn) || asked === 0) return lines;
    const explained = Math.ceil(((RIGHT_POINTS + MOST_EARLY_POINTS) * guesses.length) / asked);
    return [...lines, { side: turn.lineups[0].side, reason: "explained", points: explained }];
  });
}

/** One player, or the app, explains a word. Everyone else answers on their own device. */
export const everyone: FormatRules = {
  featured: "explainers",
  audience: "otherSides",
  turnsPerCircle: 1,
  wordsPerTurn: 1,
  choosesMode: true,
  hasPrivateAnswers: true,
  stopsAfterAnyTurn: true,
  turnsBeforeReturn: 3,
  changeoverSeconds: 8,
  defaults: {
    turnSeconds: TURN_SECONDS,
    passes: 1,
    secrecy: "list",
    hatSize: null,
    ending: () => ({ kind: "time", minutes: 10, bellAt: null }),
  },
  seating: () => "individuals",
  lineup({ side, player, seats, presentIn, rules, state }) {
    const isApps = rules.appExplains || state.turn?.isGivenToApp || seats.length === 1;
    const explainers = isApps ? [] : [player];
    return { side, explainers, guessers: seats.flatMap(presentIn).filter((it) => !explainers.includes(it)) };
  },
  points,
};
