// Tells whether two names are one child's. It reads no database, so the browser can use it for a preview.
import { groupedBy } from "@/lib/grouped-by";
import { inSpokenOrder } from "@/lib/import/roster/names";
import { isWithin } from "@/lib/text/check-answer-slips";
import { cleanText } from "@/lib/text/clean";

/** The accents and vowel signs that lists often leave out. In Thai, Hindi or Japanese a mark makes another name. */
const OPTIONAL_MARKS = /[\u0300-\u036f]|[\u0591-\u05c7]|[\u064b-\u065f]|\u0640|\p{Cf}/gu;
/** Letters that Unicode does not split into a plain letter and an accent. */
const PLAIN_LETTERS: Record<string, string> = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i" };
const SPELLED_OUT: Record<string, string> = { ä: "ae", ö: "oe", ü: "ue", ø: "oe", å: "aa" };
const SHORTEST_WITH_TYPO = 4;
const SHORTEST_WITH_TWO_TYPOS = 10;

const lowerCase = (name: string): string => cleanText(name).toLowerCase();
const replaced = (text: string, letters: Record<string, string>): string =>
  text.replace(/./gu, (letter) => letters[letter] ?? letter);

/** The words of a name, first name first, without case, accents or punctuation. */
export function wordsOf(name: string): string[] {
  const plain = lowerCase(inSpokenOrder(name)).normalize("NFKD").replace(OPTIONAL_MARKS, "");
  return replaced(plain, PLAIN_LETTERS)
    .split(/[\s.‐–·・-]+/)
    .map((word) => word.replace(/[\p{P}`ʻʼ]/gu, ""))
    .filter(Boolean);
}

/** Ways to write a name as a key, from the strictest. A stricter match is never given up for a looser one. */
const KEYS: ((name: string) => string)[] = [
  cleanText,
  lowerCase,
  (name) => wordsOf(name).join(""),
  (name) => wordsOf(name).sort().join(" "),
  (name) =>
    wordsOf(replaced(lowerCase(name), SPELLED_OUT))
      .sort()
      .join(" "),
];

/**
 * Gives each name the student who has it, however it is typed, or undefined. Each student matches one name only, so a
 * second Ana in the list is new.
 */
export function pairNames<Student extends { name: string }>(
  names: readonly string[],
  students: readonly Student[],
): (Student | undefined)[] {
  const paired: (Student | undefined)[] = names.map(() => undefined);
  for (const keyOf of KEYS) {
    const free = students.filter((student) => !paired.includes(student));
    const byKey = groupedBy(free, ({ name }) => keyOf(name));
    byKey.delete("");
    for (const [index, name] of names.entries()) paired[index] ??= byKey.get(keyOf(name))?.shift();
  }
  return paired;
}

/** Finds the students that a list names, and the names that are no student's. */
export function matchNames<Student extends { name: string }>(
  names: readonly string[],
  students: readonly Student[],
): { matched: Student[]; unmatched: string[] } {
  const paired = pairNames(names, students);
  return {
    matched: paired.filter((student) => student !== undefined),
    unmatched: names.filter((_, index) => !paired[index]),
  };
}

/** Returns a function that finds all the students with a name, however it is typed. */
export function namesakesAmong<Student extends { name: string }>(
  students: readonly Student[],
): (name: string) => Student[] {
  const indexes = KEYS.map((keyOf) => ({ keyOf, byKey: groupedBy(students, ({ name }) => keyOf(name)) }));
  return (name) => [
    ...new Set(indexes.flatMap(({ keyOf, byKey }) => (keyOf(name) && byKey.get(keyOf(name))) || [])),
  ];
}

/** "Ana" and "Ana R." are both short for "Ana María Ruiz". */
function isShortFor([first, ...rest]: string[], long: string[]): boolean {
  const isIn = (word: string): boolean =>
    long.slice(1).some((it) => it === word || (word.length <= 2 && it.startsWith(word)));
  return first !== undefined && first === long[0] && rest.length < long.length && rest.every(isIn);
}

/** Whether one name may be the other with a typing mistake, or with more or fewer of its parts. Takes `wordsOf`. */
export function mayBeRespelling(a: string[], b: string[]): boolean {
  if (isShortFor(a, b) || isShortFor(b, a)) return true;
  // "Ana R." and "Ana S." are written that way to tell two children apart.
  if (a.some((word, index) => word.length === 1 && b[index]?.length === 1 && b[index] !== word)) return false;
  const [one, other] = [a.join(""), b.join("")];
  const length = Math.max(one.length, other.length);
  return (
    length >= SHORTEST_WITH_TYPO && isWithin(one, other, length >= SHORTEST_WITH_TWO_TYPOS ? 2 : 1, true)
  );
}

/** Mario and Maria, or Daniel and Daniela, are one letter apart and usually two children. Takes `wordsOf`. */
export function differInEnding([a = ""]: string[], [b = ""]: string[]): boolean {
  const stem = (word: string): string => word.replace(/[aeoаة]$/, "");
  return a !== b && stem(a) === stem(b);
}
