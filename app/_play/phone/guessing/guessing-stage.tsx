import type { ReactNode } from "react";
import { useTable, type ShownTurn } from "@/app/_play/shared/table-context";
import { useCanvasModule } from "../lazy-canvas";
import { AfterWord } from "./after-word";
import { BeforeWord } from "./before-word";
import { DuringWord } from "./during-word";

/** The stage of a format in which everyone answers on their own device. */
export function GuessingStage({ turn }: { turn: ShownTurn }): ReactNode {
  // The canvas is fetched before the clock starts.
  useCanvasModule(useTable().view.hasCanvas && turn.mode === "draw");
  if (turn.phase === "playing") return <DuringWord turn={turn} />;
  if (turn.phase === "review") return <AfterWord turn={turn} />;
  // Each new explainer gets the whole wait.
  return <BeforeWord key={turn.lineups[0].explainers.join()} turn={turn} />;
}
