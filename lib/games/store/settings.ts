import { z } from "zod";
import { TASK_MODES } from "@/lib/engine/modes";
import { PRESETS } from "@/lib/engine/presets";
import {
  FORMATS,
  PAIRINGS,
  RULE_RANGES,
  SCHEDULES,
  SECRECIES,
  SUPPORTS,
  type Rules,
} from "@/lib/engine/rules";
import { DECKS, CONDITIONS } from "@/lib/engine/salon-cards";
import { LOCALES } from "@/lib/i18n/locales";
import { LIMITS } from "@/lib/limits";
import { GROUPINGS } from "./groupings";

export const id = z.string().regex(/^[\w.-]{1,80}$/);
export const index = z.int().min(0).max(100_000);
const within = ({ min, max }: { min: number; max: number }): z.ZodNumber => z.number().min(min).max(max);

const rules: z.ZodType<Rules, Rules> = z.object({
  format: z.enum(FORMATS),
  ending: z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("circles"), circles: within(RULE_RANGES.circles).int() }),
    z.object({ kind: z.literal("emptyHat") }),
    z.object({
      kind: z.literal("time"),
      minutes: within(RULE_RANGES.minutes).int(),
      bellAt: z.int().nullable(),
    }),
  ]),
  isTraditional: z.boolean(),
  hasClock: z.boolean(),
  turnSeconds: within(RULE_RANGES.turnSeconds).int(),
  passes: z.int().min(0).max(2).nullable(),
  hasPenalties: z.boolean(),
  hasWarmUp: z.boolean(),
  mode: z.enum(TASK_MODES),
  schedule: z.enum(SCHEDULES),
  salon: z.object({
    inTeams: z.boolean(),
    deck: z.enum(DECKS),
    modes: z.array(z.enum(TASK_MODES)).min(1).max(TASK_MODES.length),
    conditions: z.array(z.enum(CONDITIONS)).max(CONDITIONS.length),
    pace: within(RULE_RANGES.pace),
    actingPace: within(RULE_RANGES.pace),
  }),
  secrecy: z.enum(SECRECIES),
  drawsOnScreen: z.boolean(),
  support: z.enum(SUPPORTS),
  isPictureOnly: z.boolean(),
  hasReadingPartner: z.boolean(),
  hasPreview: z.boolean(),
  hasWordBank: z.boolean(),
  target: within(RULE_RANGES.target).int().nullable(),
  showsTopThree: z.boolean(),
  hasTwists: z.boolean().optional(),
  allowsSteals: z.boolean().optional(),
  appExplains: z.boolean().optional(),
  partners: z
    .object({
      pairing: z.enum(PAIRINGS),
      changesPartners: z.boolean(),
      boardWords: within(RULE_RANGES.boardWords).int(),
    })
    .optional(),
  isUnnamed: z.boolean().optional(),
});

const groups = z.array(z.array(id).max(LIMITS.classStudents)).max(LIMITS.classStudents);

/** What the start page sends, and what a game keeps so that it can be played again. */
export const gameSettingsSchema = z.object({
  setIds: z.array(id).max(100),
  /** Null where students type their names, for the teacher to approve, or where `standIns` play. */
  classId: id.nullable(),
  /** Student ids. A student of the class who is on no side is absent. */
  sides: groups,
  /** In a game with no names, the size of each team. Its players are nameless stand-ins for whoever is in the room. */
  standIns: z
    .array(z.int().min(0))
    .max(LIMITS.classStudents)
    .refine((sizes) => sizes.reduce((sum, size) => sum + size, 0) <= LIMITS.classStudents)
    .default([]),
  /** "Play now" chose these settings. Bare words get the lexicon's help, and the start page does not remember them. */
  isPlayNow: z.boolean().default(false),
  /** The game begins in a lobby, where devices join. */
  usesDevices: z.boolean().default(false),
  /** There is not a device for each student. It only guides the start page's recommendation. */
  sharesDevices: z.boolean().default(false),
  /** Students may add words in the lobby. */
  collectsWords: z.boolean().default(false),
  /** Null is one game for the whole class. Otherwise `tables` takes the place of `sides`. */
  tableSize: z.int().min(2).max(LIMITS.classStudents).nullable().default(null),
  tables: groups.default([]),
  /** With no class, the player numbers at each table as the last game left them. Only "Play again" fills it. */
  carriedTables: z.array(z.array(index)).default([]),
  grouping: z.enum(GROUPINGS).default("random"),
  /** Who plays first. With null, it is whoever has had the fewest turns. */
  firstStudentId: id.nullable(),
  /** How many words to take at random. Null is all of them. */
  hatSize: z.int().min(1).nullable(),
  /** Weights the hat toward the words that the class has found hard. */
  favoursHard: z.boolean().default(false),
  /** Leaves hard words and phrases out of the hat. */
  isSimpleOnly: z.boolean().default(false),
  preset: z.enum(PRESETS),
  rules,
  screenLocale: z.enum(LOCALES),
});
export type GameSettings = z.infer<typeof gameSettingsSchema>;
