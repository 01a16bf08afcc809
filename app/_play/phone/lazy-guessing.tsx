// A phone fetches the screens for private answers only in a game that has them.
import type { ReactNode } from "react";
import type { ShownTurn } from "@/app/_play/shared/table-context";
import type * as StageModule from "./guessing/guessing-stage";
import type * as SilentModule from "./guessing/silent-guess";
import { useLazyModule } from "./use-lazy-module";

const loadStage = (): Promise<typeof StageModule> => import("./guessing/guessing-stage");
const loadSilentGuess = (): Promise<typeof SilentModule> => import("./guessing/silent-guess");

export function LazyGuessingStage({ turn }: { turn: ShownTurn }): ReactNode {
  const loaded = useLazyModule(loadStage);
  return loaded && <loaded.GuessingStage turn={turn} />;
}

export function useSilentGuessModule(isNeeded: boolean): typeof SilentModule | undefined {
  return useLazyModule(loadSilentGuess, isNeeded);
}
