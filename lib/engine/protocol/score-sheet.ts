import { closedTurns, type State } from "../state";
import { turnRecord, viewFor } from "../view";
import type { TurnRecord } from "../view-types";
import { recordWithText, type Cast, type ShownWord } from "./game-text";

/** The closed turns, for correcting them, and every side's score. It names only words that were guessed. */
export interface Ledger {
  turns: TurnRecord<ShownWord>[];
  scores: (number | null)[];
}

export function ledgerOf(state: State, cast: Cast): Ledger {
  return {
    turns: closedTurns(state).map((turn) => recordWithText(turnRecord(state, turn), cast)),
    scores: viewFor(state, { kind: "referee" }).sides.map(({ score }) => score),
  };
}
