import type { TFunction } from "i18next";

const TEAM_KEYS = ["0", "1", "2", "3", "4", "5", "6", "7"] as const;

/** The name that the projector gave the team. */
export function teamName(rules: TFunction<"rules">, side: number): string {
  return rules(`team.${TEAM_KEYS[side] ?? TEAM_KEYS[0]}`);
}
