import type { ReactNode } from "react";
import { stealOf } from "@/app/_play/shared/steal-of";
import type { ShownTurn } from "@/app/_play/shared/table-context";
import { Choose } from "./choose";
import { Playing } from "./playing";
import { Ready } from "./ready";
import { Review } from "./review";
import { StealStage } from "./steal";

interface Props {
  turn: ShownTurn;
  /** Shows who is about to play, until the turn starts. */
  upNext: ReactNode;
}

/** The stage of the formats in which words are guessed aloud and marked one at a time. */
export function TurnStage({ turn, upNext }: Props): ReactNode {
  const steal = stealOf(turn);
  if (steal && !steal.isOver) return <StealStage turn={turn} steal={steal} />;
  if (turn.phase === "ready") return <Ready turn={turn} upNext={upNext} />;
  const Phase = { choose: Choose, playing: Playing, review: Review }[turn.phase];
  return <Phase turn={turn} />;
}
