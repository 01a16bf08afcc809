// Works out what a pasted list means for a class. It reads no database, so the browser can use it for a preview.
import type { Listed } from "./listed";
import { differInEnding, mayBeRespelling, namesakesAmong, pairNames, wordsOf } from "./match-names";

/** A list of this many names may replace a class that it shares no name with. A shorter one only adds to it. */
const SHORTEST_NEW_LIST = 6;

export interface KnownStudent {
  id: string;
  name: string;
  /** The class that they would come from, if it is another. */
  className?: string;
  isRemoved?: boolean;
  /** They are between classes, so their full name on a list is enough to take them. */
  isFree?: boolean;
}

export interface KnownStudents {
  /** In the class now. */
  present: KnownStudent[];
  /** Taken in when the list names them: those removed earlier, or those who wait to be regrouped. */
  expected: KnownStudent[];
  /** In other classes. They are offered, because one name may be two children. */
  elsewhere: KnownStudent[];
}

export interface RosterLine {
  name: string;
  /** Who this most likely is. Null is a new student, and undefined means that only the teacher can tell. */
  student: KnownStudent | null | undefined;
  /** Who it may be. Empty when there is no doubt. */
  candidates: KnownStudent[];
}

export interface RosterMatch {
  lines: RosterLine[];
  /** The list seems to be the whole class, and not a few names to add. Only then is anyone missing from it. */
  isWholeClass: boolean;
}

const accentsIn = (name: string): number => name.normalize("NFD").match(/[\u0300-\u036f]/g)?.length ?? 0;

/** Marks the lines that name someone as they are known, apart from how it is typed. */
function sameNames(
  names: readonly string[],
  { present, expected }: KnownStudents,
): (RosterLine | undefined)[] {
  const here = pairNames(names, present);
  const arriving = pairNames(
    names.map((name, index) => (here[index] ? "" : name)),
    expected,
  );
  const namesakesOf = namesakesAmong(expected);
  return names.map((name, index) => {
    const student = here[index] ?? arriving[index];
    if (!student) return undefined;
    const namesakes = here[index] ? [] : namesakesOf(name);
    // With an Ana in each of two classes, a guess could give one child the other's progress.
    if (namesakes.some((it) => it.className !== student.className && !arriving.includes(it)))
      return { name, student: undefined, candidates: namesakes };
    const addsAccents = accentsIn(name) > accentsIn(student.name) && name !== name.toUpperCase();
    return { name, student, candidates: student.isRemoved || addsAccents ? [student] : [] };
  });
}

/** `isWholeClass` is worked out from the names, unless the caller knows it. */
export function matchRoster(
  names: readonly string[],
  known: KnownStudents,
  isWholeClass?: boolean,
): RosterMatch {
  const { present, expected, elsewhere } = known;
  const same = sameNames(names, known);
  const unnamed = [...present, ...expected]
    .filter((student) => !same.some((line) => line?.student === student))
    .map((student) => ({ student, words: wordsOf(student.name) }));
  const similar = names.map((name, index) => {
    const words = wordsOf(name);
    return same[index] ? [] : unnamed.flatMap((it) => (mayBeRespelling(words, it.words) ? it.student : []));
  });
  const recognised = present.filter(
    (student) => same.some((line) => line?.student === student) || similar.flat().includes(student),
  );
  const isWhole =
    isWholeClass ??
    ((names.length > 1 && 2 * recognised.length >= present.length) ||
      names.length >= Math.max(present.length, SHORTEST_NEW_LIST));

  const namesakesOf = namesakesAmong(elsewhere);
  const doubtful = (name: string, alike: KnownStudent[]): RosterLine => {
    const namesakes = namesakesOf(name);
    const free = wordsOf(name).length > 1 ? namesakes.filter(({ isFree }) => isFree) : [];
    const respelled = alike.filter(
      (it) => isWhole && !it.isRemoved && !differInEnding(wordsOf(name), wordsOf(it.name)),
    );
    const [likely = null, ...others] = free.length > 0 ? free : respelled;
    const isContested = likely !== null && similar.filter((it) => it.includes(likely)).length > 1;
    return {
      name,
      student: others.length > 0 || isContested ? undefined : likely,
      candidates: [...alike, ...namesakes],
    };
  };
  return {
    lines: names.map((name, index) => same[index] ?? doubtful(name, similar[index] ?? [])),
    isWholeClass: isWhole,
  };
}

/** What a line asks for, once it is known who it is. A sure match keeps the spelling that the class has. */
export function listedAs({ name, student, candidates }: RosterLine): Listed {
  if (!student) return { name };
  const isRetyped =
    pairNames([name], [student])[0] !== undefined && accentsIn(name) <= accentsIn(student.name);
  return candidates.length === 0 || isRetyped ? { id: student.id } : { id: student.id, name };
}
