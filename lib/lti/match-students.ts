import { groupedBy } from "@/lib/grouped-by";
import type { Enrolled } from "./read-roster";

interface Named {
  id: string;
  name: string;
}

const keyOf = (name = ""): string =>
  name
    .toLowerCase()
    .split(/[\s,]+/)
    .sort()
    .join(" ");

/**
 * Finds the LMS's students among those whom the teacher typed in: by the whole name in any order, and then by the
 * given name. A match hands over a child's progress, so a name that two people share matches no one.
 */
export function matchStudents(newcomers: Enrolled[], typedIn: Named[]): Map<string, string> {
  const matches = new Map<string, string>();
  for (const part of ["name", "givenName"] as const) {
    const taken = new Set(matches.values());
    const students = groupedBy(
      typedIn.filter(({ id }) => !taken.has(id)),
      ({ name }) => keyOf(name),
    );
    const waiting = newcomers.filter(({ subject }) => !matches.has(subject));
    for (const [key, [person, namesake]] of groupedBy(waiting, (it) => keyOf(it[part]))) {
      const [student, another] = students.get(key) ?? [];
      if (person && student && !namesake && !another) matches.set(person.subject, student.id);
    }
  }
  return matches;
}
