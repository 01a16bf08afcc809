import type { ReactNode } from "react";
import type { ShownTurn } from "@/app/_play/shared/table-context";
import { Board } from "./board";
import { PairUp } from "./pair-up";
import { ShowOfHands } from "./show-of-hands";

export function BoardStage({ turn }: { turn: ShownTurn }): ReactNode {
  if (turn.phase === "playing") return <Board turn={turn} />;
  return turn.phase === "review" ? <ShowOfHands turn={turn} /> : <PairUp turn={turn} />;
}
