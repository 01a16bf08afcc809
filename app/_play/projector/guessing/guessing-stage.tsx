import type { ReactNode } from "react";
import type { ShownTurn } from "@/app/_play/shared/table-context";
import { Answering } from "./answering";
import { NextExplainer } from "./next-explainer";
import { Reveal } from "./reveal";

/** The stage of a format in which the class answers on its own devices. It never shows the word in play. */
export function GuessingStage({ turn }: { turn: ShownTurn }): ReactNode {
  if (turn.phase === "playing") return <Answering turn={turn} />;
  if (turn.phase === "review") return <Reveal turn={turn} />;
  // Each new explainer gets the whole wait.
  return <NextExplainer key={turn.lineups[0].explainers.join()} turn={turn} />;
}
