import type { Moment } from "@/app/_play/shared/use-moment";
import { HURRY_SECONDS, type Piece } from "@/app/_ui/audio/music/pieces";
import { SECOND } from "@/lib/engine/clock";
import { formatOf } from "@/lib/engine/format-of";
import type { GameFacts, Overview } from "@/lib/engine/protocol/frame";
import type { View } from "@/lib/engine/view-types";

const STEADY: Piece = { name: "play", isPressing: false };

/** The music for one table. There is none while the teacher presents the words, in a pause, or for a last answer. */
export function pieceFor(view: View<unknown, unknown, unknown>, moment: Moment | null): Piece | null {
  const { turn, preview } = view;
  if (preview) return null;
  // A class's shared result has no podium, and is revealed as one step.
  if (!turn) return { name: "podium", steps: view.goal ? 1 : Math.max(1, view.podium.length) };
  // Where a turn is one word, the tune would otherwise change every few seconds.
  const isUnbroken = formatOf(view).wordsPerTurn === 1 && turn.phase !== "ready";
  if (!moment)
    return isUnbroken || turn.steal?.step === "asking" ? STEADY : { name: "lobby", isBetweenTurns: true };
  if (moment.phase === "countdown" && isUnbroken) return STEADY;
  if (moment.phase !== "play") return null;
  const { limitMs } = turn.clock;
  if (limitMs === null) return STEADY;
  if (moment.seconds <= HURRY_SECONDS) return { name: "hurry", secondsLeft: moment.seconds };
  const halfway = (limitMs / SECOND + HURRY_SECONDS) / 2;
  return { name: "play", isPressing: moment.seconds <= halfway };
}

/** The music for the lobby, or for several tables. Each table has its own clock, so it never tightens. */
export function roomPieceFor(
  { tableCount, isPaused }: Pick<GameFacts, "tableCount" | "isPaused">,
  { preview, tables }: Pick<Overview, "preview" | "tables">,
): Piece | null {
  if (tableCount === 0) return { name: "lobby", isBetweenTurns: false };
  if (preview) return null;
  if (tables.every(({ turn }) => !turn)) return { name: "podium", steps: 1 };
  return isPaused ? null : STEADY;
}
