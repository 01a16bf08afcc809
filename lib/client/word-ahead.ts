import type { TableCommand } from "@/lib/engine/commands";
import { withText, type GameText, type ShownWord } from "@/lib/engine/protocol/game-text";
import { advance, type Timeline } from "@/lib/engine/timeline";
import { viewFor } from "@/lib/engine/view";

/**
 * The word that the screen will show next, found by marking this one in a copy of the game. Playing the move out also
 * has the browser compile the engine before the first key needs it.
 */
export function wordAheadOf(timeline: Timeline, gameText: GameText, now: number): ShownWord | undefined {
  const { turn } = timeline.state;
  if (!turn) return undefined;
  const about = { turn: turn.number, showing: turn.showings.length - 1 };
  // Each format has at least one of these that brings the next word.
  const marks: TableCommand[] = (["guess", "pass", "foul"] as const).map((type) => ({ type, ...about }));
  for (const mark of marks) {
    const next = advance(timeline, mark, now);
    if (typeof next === "string" || next.state.turn?.showings.length !== turn.showings.length + 1) continue;
    return withText(viewFor(next.state, { kind: "screen" }), gameText).turn?.word ?? undefined;
  }
  return undefined;
}
