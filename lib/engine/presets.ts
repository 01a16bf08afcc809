import { LIMITS } from "@/lib/limits";
import { TASK_MODES } from "./modes";
import { FORMATS, type Ending, type Format, type Rules } from "./rules";
import { CONDITIONS } from "./salon-cards";

export const PRESETS = ["quick", "beginners", "standard", "traditional"] as const;
export type Preset = (typeof PRESETS)[number];

export const PRESET_FORMATS: Record<Preset, readonly [Format, ...Format[]]> = {
  quick: ["race"],
  beginners: FORMATS,
  standard: FORMATS,
  traditional: ["salon", "pairs", "personal"],
};

const SECONDS: Record<Format, number> = {
  race: 30,
  hotSeat: 60,
  threeRounds: 45,
  salon: 40,
  pairs: 40,
  personal: 40,
};
const TRADITIONAL_SECONDS = 20;
const BEGINNERS_TIME = 1.5;

const minutes = (count: number): Ending => ({ kind: "time", minutes: count, bellAt: null });
const circles = (count: number): Ending => ({ kind: "circles", circles: count });

function standard(format: Format, players: number): Rules {
  // Everyone explains in each circle of a sport game, so a whole class has time for only one.
  const sportCircles = circles(Math.max(1, Math.min(3, Math.floor(24 / players))));
  const endings: Record<Format, Ending> = {
    race: minutes(10),
    hotSeat: circles(2),
    threeRounds: { kind: "emptyHat" },
    salon: circles(3),
    pairs: sportCircles,
    personal: sportCircles,
  };
  return {
    format,
    ending: endings[format],
    isTraditional: false,
    hasClock: true,
    turnSeconds: SECONDS[format],
    passes: format === "hotSeat" || format === "threeRounds" ? 2 : 0,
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
    // By the second round the room has learnt which word each list number stands for.
    secrecy: format === "threeRounds" ? "faceAway" : "list",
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
      return { ...base, ending: minutes(10), hasPreview: true };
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
        ending:
          format === "personal"
            ? circles(Math.max(1, Math.min(players - 1, Math.floor(LIMITS.tableTurns / players))))
            : { kind: "emptyHat" },
        turnSeconds: TRADITIONAL_SECONDS,
        salon: { ...base.salon, inTeams: false, deck: "traditional", actingPace: 1 },
      };
  }
}
