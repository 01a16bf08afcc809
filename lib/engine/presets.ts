import { formatOf } from "./format-of";
import { TASK_MODES } from "./modes";
import { FORMATS, type Format, type Rules } from "./rules";
import { CONDITIONS } from "./salon-cards";

export const PRESETS = ["quick", "beginners", "standard", "traditional"] as const;
export type Preset = (typeof PRESETS)[number];

export const PRESET_FORMATS: Record<Preset, readonly [Format, ...Format[]]> = {
  quick: ["race", "partners", "everyone", "hotSeat", "threeRounds"],
  beginners: FORMATS,
  standard: FORMATS,
  traditional: ["salon", "pairs", "personal"],
};

const QUICK_MINUTES = 10;
const TRADITIONAL_SECONDS = 20;
const BEGINNERS_TIME = 1.5;

function standard(format: Format, players: number): Rules {
  const { defaults } = formatOf({ format });
  return {
    format,
    ending: defaults.ending(players),
    isTraditional: false,
    hasClock: true,
    turnSeconds: defaults.turnSeconds,
    passes: defaults.passes,
    hasPenalties: true,
    hasWarmUp: false,
    mode: "explain",
    schedule: "inOrder",
    salon: {
      inTeams: true,
      deck: "mostlyExplain",
      modes: [...TASK_MODES],
      conditions: [...CONDITIONS],
      pace: 1,
      actingPace: 0.5,
    },
    secrecy: defaults.secrecy,
    drawsOnScreen: true,
    support: "plain",
    isPictureOnly: false,
    hasReadingPartner: false,
    hasPreview: false,
    hasWordBank: false,
    target: null,
    showsTopThree: false,
  };
}

export function presetRules(preset: Preset, format: Format, players: number): Rules {
  const base = standard(format, players);
  switch (preset) {
    case "standard":
      return base;
    case "quick":
      return {
        ...base,
        ending: { kind: "time", minutes: QUICK_MINUTES, bellAt: null },
        support: "help",
        hasPreview: true,
        allowsSteals: true,
        hasTwists: true,
      };
    case "beginners":
      return {
        ...base,
        support: "help",
        passes: null,
        hasPenalties: false,
        turnSeconds: Math.round((base.turnSeconds * BEGINNERS_TIME) / 5) * 5,
        salon: { ...base.salon, conditions: [], pace: BEGINNERS_TIME },
        hasPreview: true,
      };
    case "traditional":
      return {
        ...base,
        isTraditional: true,
        ending: formatOf(base).defaults.traditionalEnding?.(players) ?? { kind: "emptyHat" },
        turnSeconds: TRADITIONAL_SECONDS,
        salon: { ...base.salon, inTeams: false, deck: "traditional", actingPace: 1 },
      };
  }
}
