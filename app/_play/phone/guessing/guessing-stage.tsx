import type { ReactNode } from "react";
import type { ShownTurn } from "@/app/_play/shared/table-context";
import { AfterWord } from "./after-word";
import { BeforeWord } from "./before-word";
import { DuringWord } from "./during-word";

/** The stage of a format in which everyone answers on their own device. */
export function GuessingStage({ turn }: { turn: ShownTurn }): ReactNode {
  if (turn.phase === "playing") return <DuringWord turn={turn} />;
  if (turn.phase === "review") return <AfterWord turn={turn} />;
  // Each new explainer gets the whole wait.
  return <BeforeWord key={turn.lineups[0].explainers.join()} turn={turn} />;
}
