import type { GameDraft, Plan } from "@/lib/games/setup/game-draft";

/** What each part of the start form is given. */
export interface PartProps {
  draft: GameDraft;
  plan: Plan;
  change: (change: Partial<GameDraft>) => void;
}
