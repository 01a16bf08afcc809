import { comebacks, explaining, guessing, hardWords, longStreaks, quickGuesses, type Feat } from "./feats";
import type { State } from "./state";

/** In the order in which they are given out. */
const FEATS = {
  quickestGuess: quickGuesses,
  explainer: explaining,
  comeback: comebacks,
  hardWord: hardWords,
  guesser: guessing,
  streak: longStreaks,
} as const;

export type AwardKind = keyof typeof FEATS;

export interface Award<Word> {
  kind: AwardKind;
  side: number;
  /** Null if it goes to the whole side. */
  player: number | null;
  /** Milliseconds for the quickest guess, places for the comeback, and otherwise words or right answers. */
  value: number;
  word: Word | null;
  /** Someone else did better, but already has an award. A screen must then not say "best" or "most". */
  isRunnerUp: boolean;
}

/** Each award goes to the best of those who have earned it and have none yet, or failing that to the best of all. */
export function awardsOf(state: State): Award<number>[] {
  const awards: Award<number>[] = [];
  const hasNone = ({ side, player }: Feat): boolean =>
    !awards.some((it) => it.player === player && (player !== null || it.side === side));
  for (const kind of Object.keys(FEATS) as AwardKind[]) {
    const ranked = FEATS[kind](state).sort((a, b) => b.merit - a.merit);
    const here = ranked.filter(({ player }) => player === null || !state.away.includes(player));
    const feat = here.find(hasNone) ?? here[0];
    if (!feat) continue;
    const { side, player, value, slip, merit } = feat;
    awards.push({ kind, side, player, value, word: slip ?? null, isRunnerUp: merit !== ranked[0]?.merit });
  }
  return awards;
}
