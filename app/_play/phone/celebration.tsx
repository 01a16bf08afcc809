// The parts of the last screen that a phone fetches only when the game is over.
import type { ReactNode } from "react";
import { useGame } from "@/app/_play/shared/game-context";
import { HatCharacter } from "@/app/_ui/stage/hat-character";
import { Burst } from "./burst";

export { OwnAwards } from "./own-awards";
export { PractiseLink } from "./practise-link";

export function CheeringHat(): ReactNode {
  const hasWon = useGame().frame?.standing?.place === 1;
  return (
    <>
      <HatCharacter mood="cheering" className="size-full" />
      {hasWon && <Burst />}
    </>
  );
}
