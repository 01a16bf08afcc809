import { LIMITS } from "@/lib/limits";
import { fieldsOf, groupsOf, type Fields } from "../collect-words";
import type { Layout } from "../layout";
import {
  doubtsAbout,
  problemAt,
  excerptOf,
  whyAside,
  type RowFinding,
  type RowProblem,
} from "../row-problems";
import type { Row } from "../sheet";
import { IDEOGRAPHIC, bareName, inSpokenOrder } from "./names";

export interface Roster {
  students: { name: string }[];
  problems: RowProblem[];
}

/** Labels that a grade book puts in the same column as its students' names. */
const NOT_A_STUDENT =
  /^(?:date|due date|datum|punkte|fecha|puntos|дата|баллы|klassendurchschnitt|moyenne de la classe|promedio de la clase|points possible|points|max(?:imum)? points|class average|overall average|average|total|(?:student, )?test student|student, test|durchschnitt|summe|promedio|moyenne|итого)(?::.*)?$/i;

function nameIn({ name = "", firstName = "", lastName = "" }: Fields): string {
  const [whole, first, last] = [bareName(name), bareName(firstName), bareName(lastName)];
  if (NOT_A_STUDENT.test(whole || first || last)) return "";
  if (whole) return inSpokenOrder(whole);
  // In Chinese, Japanese and Korean the family name comes first.
  return (IDEOGRAPHIC.test(first + last) ? `${last} ${first}` : `${first} ${last}`).trim();
}

/** Takes only the names, and ignores every other column. Repeats are kept, since two students may share a name. */
export function collectStudents({ rows, roles }: Layout): Roster {
  const roster: Roster = { students: [], problems: [] };
  const groups = groupsOf(roles);
  const take = (name: string): RowFinding[] => {
    if (!/\p{L}/u.test(name)) return [{ code: "noName" }];
    if (name.length > LIMITS.nameLength) {
      return [{ code: "nameTooLong", values: { text: excerptOf(name), limit: LIMITS.nameLength } }];
    }
    if (roster.students.length >= LIMITS.classStudents) {
      return [{ code: "classFull", values: { limit: LIMITS.classStudents } }];
    }
    roster.students.push({ name });
    return [];
  };
  const read = (row: Row): RowFinding[] => {
    const filled = groups.map((group) => fieldsOf(row, group)).filter((it) => Object.keys(it).length > 0);
    const faults = (filled.length > 0 ? filled.map(nameIn) : [""]).flatMap(take);
    return faults.length > 0 ? faults : doubtsAbout(row, roles);
  };
  for (const [index, row] of rows.entries()) {
    for (const finding of row.aside ? whyAside(row) : read(row))
      roster.problems.push(problemAt(row, index, finding));
  }
  return roster;
}
