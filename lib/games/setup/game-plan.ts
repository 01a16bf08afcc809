import type { GroupKind, SavedGroups } from "@/lib/classes/saved-groups";
import { shuffled } from "@/lib/engine/chance";
import { MINUTE } from "@/lib/engine/clock";
import { formatOf } from "@/lib/engine/format-of";
import { type Rules } from "@/lib/engine/rules";
import { MAX_TEAMS, seatingOf, smallestSide } from "@/lib/engine/sides";
import { BELL_NOTICE_MS } from "@/lib/engine/timing";
import { LIMITS } from "@/lib/limits";
import { deal, dealInPairs, mostTeams, redeal, usualTeams } from "../seats/deal";
import { dealTables, type Groupable } from "../seats/grouping";
import { plannedSizes } from "../seats/seating-plan";
import type { GameSettings } from "../store/settings";
import { baseRules, USUAL_MINUTES, type GameDraft } from "./game-draft";
import { seatSaved } from "./seat-saved";
import type { StartChoices } from "./start-page";

type Student = StartChoices["classes"][number]["students"][number];

/**
 * Ends the game when the clock next shows `bell`. Its length is the time until then, or the usual one if that is far
 * off.
 */
export function bellEnding(bell: string, now: Date): Rules["ending"] {
  const [hours = 0, minutes = 0] = bell.split(":").map(Number);
  const at = new Date(now);
  at.setHours(hours, minutes, 0, 0);
  if (at <= now) at.setDate(at.getDate() + 1);
  const leftMs = at.getTime() - now.getTime();
  const length = leftMs > BELL_NOTICE_MS ? USUAL_MINUTES : Math.max(1, Math.round(leftMs / MINUTE));
  return { kind: "time", bellAt: at.getTime(), minutes: length };
}

export interface Plan {
  settings: GameSettings;
  students: Student[];
  /** How many will play. */
  headcount: number;
  /** The sizes of each table's sides. Where students type their names, it is a guess from the headcount. */
  sizes: number[][];
  /** The most teams that the students present can make. */
  mostTeams: number;
  /** Null unless a class plays in teams or at tables, which are the groups that it can save. */
  saving: { kind: GroupKind; hasSaved: boolean; isSaved: boolean } | null;
  words: number;
  /** Whether the chosen sets hold both simple words and others, so that keeping to the simple ones is a choice. */
  hasMixedLevels: boolean;
}

/** Each team's hands are counted for each word of a board, so such a game starts with few teams. */
const BOARD_TEAMS = 2;

/** Shares those who are here among sides, or among tables if the class plays at those. */
function dealGroups(
  draft: GameDraft,
  rules: Rules,
  here: Groupable[],
  saved: SavedGroups | undefined,
): { groups: string[][] } & Pick<Plan, "saving"> {
  const { tableSize, arranged } = draft;
  const present = here.map(({ id }) => id);
  const { hasBoard } = formatOf(rules);
  if (hasBoard && draft.isOneTeam) return { groups: [present], saving: null };

  const seating = tableSize === null ? seatingOf(rules) : "teams";
  const kind = tableSize === null ? "teams" : "tables";
  const limits = {
    teams: { smallest: smallestSide(rules), fewest: 2, most: MAX_TEAMS },
    tables: { smallest: 2, fewest: 1, most: LIMITS.gameTables },
  }[kind];
  const maySave = saved !== undefined && seating === "teams";
  const asSaved = maySave ? seatSaved(saved[kind], present, limits) : undefined;
  const isSaved = Boolean(asSaved) && draft.usesSaved && !arranged;
  const dealt = (): string[][] => {
    if (arranged) return redeal(arranged, present, seating);
    if (asSaved && isSaved) return asSaved;
    if (tableSize !== null) return dealTables(here, tableSize, draft.grouping, draft.seed);
    const wanted = draft.teams ?? (hasBoard ? BOARD_TEAMS : usualTeams(present.length));
    const teams = Math.min(wanted, mostTeams(present.length, smallestSide(rules)));
    if (hasBoard) return dealInPairs(present, teams);
    return deal(present, seating, teams);
  };
  return {
    groups: tableSize === null ? dealt() : dealt().filter(({ length }) => length > 0),
    saving: maySave ? { kind, hasSaved: Boolean(asSaved), isSaved } : null,
  };
}

export function planOf(draft: GameDraft, { sets, classes }: StartChoices, now: Date): Plan {
  const { setIds, classId, preset, hatSize, favoursHard, screenLocale } = draft;
  const { sharesDevices, collectsWords, tableSize, grouping } = draft;
  const { students = [], saved } = classes.find(({ id }) => id === classId) ?? {};
  // Those who have had the fewest turns are dealt first, so they are spread over the sides and play early.
  const present = shuffled(students, draft.seed, "deal", 0)
    .sort((a, b) => a.recentTurns - b.recentTurns)
    .filter(({ id }) => !draft.absent.includes(id));
  // With no class, made-up students are dealt, only to learn how large the sides will be.
  const here: Groupable[] =
    classId === null
      ? Array.from({ length: draft.headcount }, (_, index) => ({
          id: String(index),
          level: 0,
          language: null,
        }))
      : present;
  // Devices have no part in playing a board, so the class is not kept waiting in a lobby.
  const usesDevices = draft.usesDevices && (collectsWords || !formatOf(draft).hasBoard);
  const chosen = { ...baseRules({ ...draft, usesDevices }, here.length), ...draft.changes };
  const rules = draft.bell ? { ...chosen, ending: bellEnding(draft.bell, now) } : chosen;

  const { groups, saving } = dealGroups(draft, rules, here, saved);
  const seated = tableSize === null ? { sides: groups, tables: [] } : { sides: [], tables: groups };
  const total = (count: "wordCount" | "simpleCount"): number =>
    sets.reduce((sum, set) => sum + (setIds.includes(set.id) ? set[count] : 0), 0);
  const hasMixedLevels = total("simpleCount") > 0 && total("simpleCount") < total("wordCount");
  const isSimpleOnly = draft.isSimpleOnly && hasMixedLevels;
  const dealt: GameSettings = {
    ...seated,
    setIds,
    classId,
    standIns: [],
    isPlayNow: false,
    firstStudentId: present.find(({ id }) => id === draft.firstStudentId)?.id ?? null,
    hatSize,
    favoursHard,
    isSimpleOnly,
    preset,
    rules,
    screenLocale,
    usesDevices,
    sharesDevices,
    collectsWords,
    tableSize,
    carriedTables: [],
    grouping,
  };
  const standIns = usesDevices ? [] : groups.map(({ length }) => length);
  return {
    settings: classId === null ? { ...dealt, sides: [], tables: [], standIns } : dealt,
    students,
    headcount: here.length,
    sizes: plannedSizes(dealt),
    mostTeams: mostTeams(here.length, smallestSide(rules)),
    saving,
    words: Math.min(total(isSimpleOnly ? "simpleCount" : "wordCount"), hatSize ?? Infinity),
    hasMixedLevels,
  };
}
