import { closedTurns, type State } from "../state";
import { turnRecord, viewFor } from "../view";
import type { TurnRecord } from "../view-types";
import { recordWithText, type GameText, type ShownWord } from "./game-text";

/** The closed turns, for correcting them, and every side's score. It names only words that were guessed. */
export interface TurnsAndScores {
  turns: TurnRecord<ShownWord>[];
  scores: (number | null)[];
}

export function turnsAndScoresOf(state: State, gameText: GameText): TurnsAndScores {
  return {
    turns: closedTurns(state).map((turn) => recordWithText(turnRecord(state, turn), gameText)),
    scores: viewFor(state, { kind: "referee" }).sides.map(({ score }) => score),
  };
}
