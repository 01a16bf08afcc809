import type { GroupKind } from "@/lib/classes/saved-groups";
import { shuffled } from "@/lib/engine/chance";
import { MINUTE } from "@/lib/engine/clock";
import { type Rules } from "@/lib/engine/rules";
import { MAX_TEAMS, seatingOf, smallestSide } from "@/lib/engine/sides";
import { BELL_NOTICE_MS } from "@/lib/engine/timing";
import { LIMITS } from "@/lib/limits";
import { deal, mostTeams, redeal, usualTeams } from "../seats/deal";
import { dealTables } from "../seats/grouping";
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

/** Sizes that differ by one at most. A team has at least two players, however few students there are. */
export function teamSizes(students: number, teams: number): number[] {
  const places = Array.from({ length: Math.max(students, 2 * teams) });
  return deal(places, "teams", teams).map(({ length }) => length);
}

export interface Plan {
  settings: GameSettings;
  students: Student[];
  /** The most teams that the students present can make. */
  mostTeams: number;
  /** Null unless a class plays in teams or at tables, which are the groups that it can save. */
  saving: { kind: GroupKind; hasSaved: boolean; isSaved: boolean } | null;
  words: number;
  /** Whether the chosen sets hold both simple words and others, so that keeping to the simple ones is a choice. */
  hasMixedLevels: boolean;
}

export function planOf(draft: GameDraft, { sets, classes }: StartChoices, now: Date): Plan {
  const { setIds, classId, preset, hatSize, favoursHard, screenLocale } = draft;
  const { students = [], saved } = classes.find(({ id }) => id === classId) ?? {};
  // Those who have had the fewest turns are dealt first, so they are spread over the sides and play early.
  const here = shuffled(students, draft.seed, "deal", 0)
    .sort((a, b) => a.recentTurns - b.recentTurns)
    .filter(({ id }) => !draft.absent.includes(id));
  const present = here.map(({ id }) => id);
  const headcount = classId === null ? draft.headcount : present.length;
  const chosen = { ...baseRules(draft, headcount), ...draft.changes };
  const rules = draft.bell ? { ...chosen, ending: bellEnding(draft.bell, now) } : chosen;

  const seating = seatingOf(rules);
  const most = mostTeams(headcount, smallestSide(rules));
  const teams = Math.min(most, draft.teams ?? usualTeams(headcount));
  const { usesDevices, collectsWords, tableSize, grouping } = draft;
  const kind = tableSize !== null ? "tables" : seating === "teams" ? "teams" : undefined;
  const limits =
    kind === "tables"
      ? { smallest: 2, fewest: 1, most: LIMITS.gameTables }
      : { smallest: smallestSide(rules), fewest: 2, most: MAX_TEAMS };
  const asSaved = kind && saved && seatSaved(saved[kind], present, limits);
  const dealt = (): string[][] => {
    if (classId === null) return [];
    if (draft.arranged) return redeal(draft.arranged, present, tableSize === null ? seating : "teams");
    if (draft.usesSaved && asSaved) return asSaved;
    return tableSize === null
      ? deal(present, seating, teams)
      : dealTables(here, tableSize, grouping, draft.seed);
  };
  const [sides, tables] =
    tableSize === null ? [dealt(), []] : [[], dealt().filter(({ length }) => length > 0)];
  const firstStudentId = present.find((id) => id === draft.firstStudentId) ?? null;
  const total = (count: "wordCount" | "simpleCount"): number =>
    sets.reduce((sum, set) => sum + (setIds.includes(set.id) ? set[count] : 0), 0);
  const hasMixedLevels = total("simpleCount") > 0 && total("simpleCount") < total("wordCount");
  const isSimpleOnly = draft.isSimpleOnly && hasMixedLevels;
  return {
    settings: {
      setIds,
      classId,
      sides,
      standIns: classId === null && !usesDevices ? teamSizes(headcount, teams) : [],
      isPlayNow: false,
      firstStudentId,
      hatSize,
      favoursHard,
      isSimpleOnly,
      preset,
      rules,
      screenLocale,
      usesDevices,
      collectsWords,
      tableSize,
      tables,
      carriedTables: [],
      grouping,
    },
    students,
    mostTeams: most,
    saving:
      kind && saved
        ? {
            kind,
            hasSaved: Boolean(asSaved),
            isSaved: Boolean(asSaved) && draft.usesSaved && !draft.arranged,
          }
        : null,
    words: Math.min(total(isSimpleOnly ? "simpleCount" : "wordCount"), hatSize ?? Infinity),
    hasMixedLevels,
  };
}
