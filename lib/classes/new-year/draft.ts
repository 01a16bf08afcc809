// The teacher's choices for the new year, and the plan that follows from them. The browser keeps the choices and reads
// the classes afresh, so that a colleague's change loses none of them.
import type { Listed } from "../listed";
import type { KnownStudents } from "../match-roster";
import { nextName } from "./next-name";
import type { YearClass, YearOverview } from "./overview";
import type { YearPlan } from "./plan";

export type Fate = "carryOn" | "handOver" | "regroup" | "archive" | "keep";

/** Next year's name and teachers of a class. */
export interface Naming {
  name: string;
  teacherIds: string[];
}

export interface Choice extends Naming {
  fate: Fate;
}

export interface YearDraft {
  /** What differs from the suggestion, by the id of this year's class. */
  choices: Record<string, Partial<Choice>>;
  /** Further new classes, each under a key of its own. */
  added: Record<string, Naming>;
  /** The students whom the teacher has placed, by the key of their group. */
  places: Record<string, Listed[]>;
}

export const EMPTY_DRAFT: YearDraft = { choices: {}, added: {}, places: {} };

export interface Person {
  id: string;
  name: string;
  className: string;
}

/** A class of the coming year. Its key is the id of the class that it is or follows, or its key in `added`. */
export interface Group extends Naming {
  key: string;
  kind: "existing" | "carried" | "regrouped" | "added";
  from?: YearClass;
  /** Those who are in it without being placed. Null where the teacher may not see them. */
  staying: Person[] | null;
  placed: { listed: Listed; name: string; className?: string }[];
}

export interface NextYear {
  classes: (YearClass & { choice: Choice })[];
  groups: Group[];
  /** The students of regrouped classes who have no place yet. */
  waiting: Person[];
  /** The students of archived classes who have no place. */
  leaving: Person[];
}

function choiceFor(
  found: YearClass,
  changed: Partial<Choice> | undefined,
  { ownId, teachers }: YearOverview,
  language: string,
): Choice {
  const name = nextName(found.name, language);
  const staysAsItIs = found.isNew || !found.students?.length;
  const suggested = staysAsItIs ? "keep" : name === null ? "archive" : "carryOn";
  const fate = fatesOf(found, teachers.length > 1).find((it) => it === changed?.fate) ?? suggested;
  const usual = fate === "handOver" ? found.teacherIds.filter((id) => id !== ownId) : found.teacherIds;
  const chosen = fate === "carryOn" || fate === "keep" ? usual : (changed?.teacherIds ?? usual);
  return {
    fate,
    name: changed?.name ?? name ?? found.name,
    teacherIds: chosen.filter((id) => teachers.some((it) => it.id === id)),
  };
}

/** What the teacher may do with a class. Regrouping shows its students, so only its own teachers can. */
export function fatesOf({ stamp, students }: YearClass, hasColleagues: boolean): Fate[] {
  if (stamp === null) return ["keep"];
  if (students === null) return ["keep", "handOver", "archive"];
  return ["carryOn", ...(hasColleagues ? (["handOver"] as const) : []), "regroup", "archive", "keep"];
}

const KINDS = { keep: "existing", carryOn: "carried", handOver: "carried", regroup: "regrouped" } as const;

export function nextYear(overview: YearOverview, draft: YearDraft, language: string): NextYear {
  const classes = overview.classes.map((it) => ({
    ...it,
    choice: choiceFor(it, draft.choices[it.id], overview, language),
  }));
  const peopleOf = ({ students, name: className }: YearClass): Person[] =>
    students?.map((it) => ({ ...it, className })) ?? [];
  const people = new Map(classes.flatMap(peopleOf).map((person) => [person.id, person]));
  // Places are made in the regrouping step, and count only while that step is there to show them.
  const places = classes.some(({ choice }) => choice.fate === "regroup") ? draft.places : {};
  const placedIn = (key: string): Group["placed"] =>
    (places[key] ?? []).flatMap((listed) => {
      if (listed.id === undefined) return { listed, name: listed.name };
      const person = people.get(listed.id);
      return person ? { listed, name: listed.name ?? person.name, className: person.className } : [];
    });
  const keys = [
    ...classes.flatMap(({ id, choice }) => (choice.fate === "archive" ? [] : id)),
    ...Object.keys(draft.added),
  ];
  const placedIds = new Set(keys.flatMap(placedIn).map(({ listed }) => listed.id));
  const unplaced = (from: YearClass): Person[] => peopleOf(from).filter(({ id }) => !placedIds.has(id));
  const withFate = (fate: Fate): YearClass[] => classes.filter(({ choice }) => choice.fate === fate);

  const following = classes.flatMap(({ choice: { fate, name, teacherIds }, ...from }): Group[] =>
    fate === "archive"
      ? []
      : [
          {
            key: from.id,
            kind: KINDS[fate],
            from,
            name: fate === "keep" ? from.name : name,
            teacherIds,
            staying: fate === "regroup" ? [] : from.students && unplaced(from),
            placed: placedIn(from.id),
          },
        ],
  );
  const added = Object.entries(draft.added).map(([key, naming]): Group => ({
    ...naming,
    key,
    kind: "added",
    staying: [],
    placed: placedIn(key),
  }));
  return {
    classes,
    groups: [...following, ...added],
    waiting: withFate("regroup").flatMap(unplaced),
    leaving: withFate("archive").flatMap(unplaced),
  };
}

/** The groups that saving makes or adds to. A new class that got no students is not made. */
export function changedGroups({ groups }: NextYear): Group[] {
  return groups.filter(({ kind, placed }) => kind === "carried" || placed.length > 0);
}

/** Puts students in a group, which takes them out of any other. */
export function withPlaced(draft: YearDraft, key: string, students: Listed[]): YearDraft {
  const ids = new Set(students.flatMap(({ id }) => id ?? []));
  const places = Object.fromEntries(
    Object.entries(draft.places).map(([other, list]) => [
      other,
      list.filter(({ id }) => !id || !ids.has(id)),
    ]),
  );
  return { ...draft, places: { ...places, [key]: [...(places[key] ?? []), ...students] } };
}

/** Whom a list pasted into this group may name. A new student who is already in it has their index as an id. */
export function knownTo(year: NextYear, group: Group): KnownStudents {
  const membersOf = ({ staying, placed }: Group): KnownStudents["present"] => [
    ...(staying ?? []),
    ...placed.flatMap(({ listed: { id }, name, className }) => (id ? { id, name, className } : [])),
  ];
  const newcomers = group.placed.flatMap(({ listed, name }, index) =>
    listed.id ? [] : { id: String(index), name },
  );
  const others = year.groups.filter(({ key }) => key !== group.key);
  return {
    present: [...membersOf(group), ...newcomers],
    expected: year.waiting,
    elsewhere: [
      ...year.leaving.map((person) => ({ ...person, isFree: true })),
      ...others.flatMap((other) =>
        membersOf(other).map((person) => ({ ...person, isFree: other.kind !== "existing" })),
      ),
    ],
  };
}

export function planOf(year: NextYear): YearPlan {
  return {
    ending: year.classes.flatMap(({ id, stamp, choice }) =>
      stamp === null || choice.fate === "keep" ? [] : { id, stamp },
    ),
    targets: changedGroups(year).map(({ key, kind, name, teacherIds, placed }) => ({
      into: kind === "existing" ? key : { name, teacherIds, ...(kind === "carried" && { follows: key }) },
      students: placed.map(({ listed }) => listed),
    })),
  };
}
