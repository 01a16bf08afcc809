import type { GameDraft } from "@/lib/games/setup/game-draft";
import type { Plan } from "@/lib/games/setup/game-plan";

/** What each part of the start form is given. */
export interface PartProps {
  draft: GameDraft;
  plan: Plan;
  change: (change: Partial<GameDraft>) => void;
  /** For a change to the devices, the students or the minutes, after which another game may be recommended. */
  changeRoom: (change: Partial<GameDraft>) => void;
}
