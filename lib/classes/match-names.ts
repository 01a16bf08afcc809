import { cleanText } from "@/lib/text/clean";

const keyOf = (name: string): string => cleanText(name).toLowerCase();

/** Finds the students that a list names. Each student matches one name only, so a second Ana in the list is new. */
export function matchNames<Student extends { name: string }>(
  names: readonly string[],
  students: readonly Student[],
): { matched: Student[]; unmatched: string[] } {
  const left = [...students];
  const matched: Student[] = [];
  const unmatched = names.filter((name) => {
    const at = left.findIndex((student) => keyOf(student.name) === keyOf(name));
    if (at >= 0) matched.push(...left.splice(at, 1));
    return at < 0;
  });
  return { matched, unmatched };
}
