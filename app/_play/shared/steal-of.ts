import { toggled } from "@/app/_ui/toggled";
import type { TableCommand } from "@/lib/engine/commands";
import type { ShownWord } from "@/lib/engine/protocol/game-text";
import type { ShownTurn } from "./table-context";

export interface Steal {
  /** The word's place in its turn, from 1. */
  number: number;
  /** Null until it has been turned over. */
  word: ShownWord | null;
  thieves: number[];
  /** The referee has gone on to the turn's review. */
  isOver: boolean;
  /** The command that marks a team as having had the word, or takes that back. */
  toggle: (side: number) => TableCommand;
}

/** The word that the other teams may steal after this turn, if there is one. */
export function stealOf({ steal, showings, number: turn }: ShownTurn): Steal | undefined {
  const showing = steal && showings[steal.showing];
  if (!steal || !showing) return undefined;
  return {
    number: steal.showing + 1,
    word: steal.step === "asking" ? null : showing.word,
    thieves: showing.stolenBy,
    isOver: steal.isOver,
    toggle: (side) => ({ type: "steal", turn, by: toggled(showing.stolenBy, side) }),
  };
}
