import type { Draft, Plan } from "@/lib/games/setup/game-draft";

/** What each part of the start form is given. */
export interface PartProps {
  draft: Draft;
  plan: Plan;
  change: (change: Partial<Draft>) => void;
}
