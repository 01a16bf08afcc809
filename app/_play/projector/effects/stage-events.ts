import type { ShowingView, View } from "@/lib/engine/view-types";

/** Something that the stage reacts to. The `word` of a guess is null while it is still a secret. */
export type StageEvent<Word> =
  | { kind: "guess"; side: number; word: Word | null }
  | { kind: "pass" }
  | { kind: "foul" }
  | { kind: "overtake"; side: number };

type Seen<Word> = Pick<View<Word, unknown>, "turn" | "sides">;

/** The side that is ahead on its own. */
export function leaderOf({ sides }: Pick<View, "sides">): number | undefined {
  const ahead = sides.flatMap(({ place, score }, side) => (place === 1 && (score ?? 0) > 0 ? side : []));
  return ahead.length === 1 ? ahead[0] : undefined;
}

function winnersOf({ outcome, guessedBy, hands, stolenBy }: ShowingView<unknown>, ownSide: number): number[] {
  if (hands.length > 0) return hands.flatMap(({ side, count }) => (count > 0 ? side : []));
  return guessedBy.length === 0 && outcome === "guessed" ? [ownSide] : [...guessedBy, ...stolenBy];
}

function marksBetween<Word>({ turn: was }: Seen<Word>, { turn: is }: Seen<Word>): StageEvent<Word>[] {
  if (!was || !is || was.number !== is.number) return [];
  const [{ side: ownSide }] = is.lineups;
  return is.showings.flatMap((showing, index): StageEvent<Word>[] => {
    const earlier = was.showings[index];
    if (!earlier) return [];
    const had = winnersOf(earlier, ownSide);
    const winners = winnersOf(showing, ownSide).filter((side) => !had.includes(side));
    const word = showing.word ?? (earlier.outcome === null ? was.word : null);
    if (winners.length > 0) return winners.map((side) => ({ kind: "guess", side, word }));
    if (earlier.outcome !== null) return [];
    if (showing.outcome === "passed" || showing.outcome === "givenUp") return [{ kind: "pass" }];
    return showing.outcome === "fouled" || showing.outcome === "removed" ? [{ kind: "foul" }] : [];
  });
}

/**
 * What happened from one view to the next. `lastLeader` is the last side to have been ahead on its own, since most
 * overtakes go by way of a tie. An undo is no event.
 */
export function eventsBetween<Word>(
  before: Seen<Word>,
  after: Seen<Word>,
  lastLeader?: number,
): StageEvent<Word>[] {
  const marks = marksBetween(before, after);
  const side = leaderOf(after);
  if (side === undefined || lastLeader === undefined || side === lastLeader || !after.turn) return marks;
  const hasGained = (after.sides[side]?.score ?? 0) > (before.sides[side]?.score ?? 0);
  const isOnward = after.turn.number >= (before.turn?.number ?? Infinity);
  return hasGained && isOnward ? [...marks, { kind: "overtake", side }] : marks;
}
