import type { TFunction } from "i18next";
import type { ChosenNames } from "./chosen-names";

const TEAM_KEYS = ["0", "1", "2", "3", "4", "5", "6", "7"] as const;

/** The name that the projector gave the team. */
export function teamName(rules: TFunction<"rules">, side: number, chosen: ChosenNames = []): string {
  return chosen[side] ?? rules(`team.${TEAM_KEYS[side] ?? TEAM_KEYS[0]}`);
}
