import type { ReactNode } from "react";
import type { ShownTurn } from "@/app/_play/shared/table-context";
import { AfterTurn } from "./after-turn";
import { BeforeTurn } from "./before-turn";
import { DuringTurn } from "./during-turn";

/** The stage of the formats in which words are guessed aloud and marked one at a time. */
export function TurnStage({ turn }: { turn: ShownTurn }): ReactNode {
  const Phase = { ready: BeforeTurn, choose: BeforeTurn, playing: DuringTurn, review: AfterTurn }[turn.phase];
  return <Phase turn={turn} />;
}
