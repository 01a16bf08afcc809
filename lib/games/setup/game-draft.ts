import { formatOf } from "@/lib/engine/format-of";
import { PRESET_FORMATS, presetRules, type Preset } from "@/lib/engine/presets";
import { type Format, type Rules } from "@/lib/engine/rules";
import { seatingOf } from "@/lib/engine/sides";
import type { Locale } from "@/lib/i18n/locales";
import type { Grouping } from "../store/groupings";
import type { GameSettings } from "../store/settings";
import { standInSides } from "../store/stand-ins";
import { HEADCOUNT } from "./headcount";
import type { StartChoices } from "./start-page";

export const USUAL_MINUTES = 15;
/** Stands for a class's id in the start page's address. */
const NO_CLASS = "none";
const USUAL_TABLE = 5;

/** The start page as the teacher has filled it in. A null field takes a default that suits the other fields. */
export interface GameDraft {
  setIds: string[];
  /** Null is a game with no class. */
  classId: string | null;
  absent: string[];
  /** How many play, in a game with no class. */
  headcount: number;
  preset: Preset;
  format: Format;
  /** The options that differ from the preset's. */
  changes: Partial<Rules>;
  /** "Finish by", as hours and minutes on the teacher's own clock. */
  bell: string | null;
  hatSize: number | null;
  favoursHard: boolean;
  isSimpleOnly: boolean;
  usesDevices: boolean;
  sharesDevices: boolean;
  collectsWords: boolean;
  /** Null unless the class plays at tables. */
  tableSize: number | null;
  /** The teacher's own answers about devices, where the chosen format has overruled them. The next format gets them back. */
  overruled: Partial<Pick<GameDraft, "usesDevices" | "sharesDevices" | "tableSize">>;
  grouping: Grouping;
  teams: number | null;
  /** In a format with boards, the whole class plays for a target and `teams` is not used. */
  isOneTeam: boolean;
  /** The seed of the shuffle that deals students to sides and tables. */
  seed: string;
  arranged: string[][] | null;
  /** Whether the class's saved teams or table groups, if it has any, take the place of a deal. */
  usesSaved: boolean;
  firstStudentId: string | null;
  screenLocale: Locale;
}

/** Compares JSON values whatever the order of their keys, because Postgres does not keep that order. */
function isSame(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return a === b;
  const [ours, theirs] = [Object.entries(a), new Map(Object.entries(b))];
  return ours.length === theirs.size && ours.every(([key, value]) => isSame(value, theirs.get(key)));
}

/** The preset's rules, adjusted for devices and tables. Tables play to a time limit, so that they all end together. */
export function baseRules(
  {
    preset,
    format,
    usesDevices,
    tableSize,
  }: Pick<GameDraft, "preset" | "format" | "usesDevices" | "tableSize">,
  players: number,
): Rules {
  const rules = presetRules(preset, format, tableSize ?? (players || HEADCOUNT.usual));
  if (tableSize === null) return usesDevices ? { ...rules, secrecy: "list" } : rules;
  const isTimed = !rules.isTraditional && !formatOf(rules).rounds;
  return {
    ...rules,
    secrecy: "list",
    hasTwists: undefined,
    salon: { ...rules.salon, inTeams: false },
    ending: isTimed ? { kind: "time", minutes: USUAL_MINUTES, bellAt: null } : rules.ending,
  };
}

function changesIn({ rules, sides, ...settings }: GameSettings): Partial<Rules> {
  const players = sides.flat().length + standInSides(settings).flat().length;
  const base = baseRules({ ...settings, format: rules.format }, players);
  const { ending } = rules;
  // The last game's finishing time belonged to its lesson, so only its length in minutes is remembered.
  const { isUnnamed, ...chosen } = rules;
  const kept = { ...chosen, ending: ending.kind === "time" ? { ...ending, bellAt: null } : ending };
  return Object.fromEntries(
    Object.entries(kept).filter(([key, value]) => !isSame(value, base[key as keyof Rules])),
  );
}

/** The last game's settings, with the set or the class that the teacher came from. */
export function firstDraft(
  { sets, classes, last }: StartChoices,
  asked: { setId?: string; classId?: string; locale: Locale; seed: string },
): GameDraft {
  const known = (ids: (string | undefined)[], among: { id: string }[]): string[] =>
    ids.flatMap((id) => among.find((it) => it.id === id)?.id ?? []);
  const setIds = [[asked.setId], last?.setIds ?? [], [sets[0]?.id]].map((ids) => known(ids, sets));
  const classIds =
    asked.classId === NO_CLASS ? [] : [asked.classId, last?.classId ?? undefined, classes[0]?.id];
  const [classId = null] = known(classIds, classes);
  const lastTeams = last && seatingOf(last.rules) === "teams" ? last.sides.length || last.standIns.length : 0;
  return {
    setIds: setIds.find(({ length }) => length > 0) ?? [],
    classId,
    absent: [],
    headcount: (last && standInSides(last).flat().length) || HEADCOUNT.usual,
    preset: last?.preset ?? "quick",
    format: last?.rules.format ?? "partners",
    changes: last ? changesIn(last) : {},
    bell: null,
    hatSize: last?.hatSize ?? null,
    favoursHard: last?.favoursHard ?? false,
    isSimpleOnly: last?.isSimpleOnly ?? false,
    usesDevices: last?.usesDevices ?? false,
    sharesDevices: last?.sharesDevices ?? false,
    collectsWords: last?.collectsWords ?? false,
    tableSize: last?.tableSize ?? null,
    overruled: {},
    grouping: last?.grouping ?? "random",
    teams: last?.classId === classId && lastTeams > 1 ? lastTeams : null,
    isOneTeam: !(last && formatOf(last.rules).hasBoard && lastTeams > 1),
    seed: asked.seed,
    arranged: null,
    usesSaved: true,
    firstStudentId: null,
    screenLocale: last?.screenLocale ?? asked.locale,
  };
}

/** The game's length, if the teacher has set it in minutes. It is a fact about the lesson, and outlasts a change of game. */
function chosenTime({ changes: { ending }, bell }: GameDraft): Pick<GameDraft, "changes" | "bell"> {
  return { changes: ending?.kind === "time" ? { ending } : {}, bell };
}

/**
 * Choosing a preset or format resets the options. If the two do not go together, the one just chosen wins. A format also
 * brings the devices that it needs.
 */
export function withStyle(draft: GameDraft, style: { preset: Preset } | { format: Format }): GameDraft {
  let { preset, format } = { ...draft, ...style };
  if (!PRESET_FORMATS[preset].includes(format)) {
    if ("preset" in style) [format] = PRESET_FORMATS[preset];
    else preset = "standard";
  }
  const { defaults, featured, hasBoard, hasPrivateAnswers } = formatOf({ format });
  const own = { ...draft, ...draft.overruled };
  const { usesDevices, sharesDevices, tableSize } = own;
  return {
    ...own,
    overruled: {},
    ...(preset === "traditional" ? { changes: {}, bell: null } : chosenTime(draft)),
    ...(hasPrivateAnswers && {
      usesDevices: true,
      sharesDevices: false,
      overruled: { usesDevices, sharesDevices },
    }),
    // Where guessers turn their backs to the word, it has to be on the projector.
    ...(featured === "guessers" && { tableSize: null, overruled: { tableSize } }),
    preset,
    format,
    hatSize: format === draft.format ? draft.hatSize : defaults.hatSize,
    // Boards want fewer teams than other games do.
    teams: hasBoard === formatOf(draft).hasBoard ? draft.teams : null,
  };
}

export const SET_UPS = ["projector", "devices", "tables"] as const;
export type SetUp = (typeof SET_UPS)[number];

export function setUpOf({ usesDevices, tableSize }: GameDraft): SetUp {
  return tableSize !== null ? "tables" : usesDevices ? "devices" : "projector";
}

export function withSetUp(draft: GameDraft, setUp: SetUp): GameDraft {
  const { secrecy, ...changes } = draft.changes;
  return {
    ...draft,
    changes,
    usesDevices: setUp !== "projector",
    collectsWords: setUp !== "projector" && draft.collectsWords,
    tableSize: setUp === "tables" ? (draft.tableSize ?? USUAL_TABLE) : null,
  };
}
