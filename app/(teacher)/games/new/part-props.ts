import type { GameDraft } from "@/lib/games/setup/game-draft";
import type { Plan } from "@/lib/games/setup/game-plan";

/** What each part of the start form is given. */
export interface PartProps {
  draft: GameDraft;
  plan: Plan;
  change: (change: Partial<GameDraft>) => void;
}
