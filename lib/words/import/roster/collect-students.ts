import { LIMITS } from "@/lib/limits";
import type { Role } from "../columns/roles";
import type { Layout } from "../layout";
import { doubtsAbout, problemAt, quoted, whyAside, type Finding, type RowProblem } from "../row-problems";
import type { Row } from "../sheet";
import { bareName, inSpokenOrder } from "./names";

export interface Roster {
  students: { name: string }[];
  problems: RowProblem[];
}

/** What a grade book puts among its students. */
const NOT_A_STUDENT =
  /^(?:points possible|points|max(?:imum)? points|class average|overall average|average|total|(?:student, )?test student|student, test|durchschnitt|summe|promedio|moyenne|итого)(?::.*)?$/i;
const IDEOGRAPHIC = /^[\p{sc=Han}\p{sc=Hang}\p{sc=Hira}]+$/u;

function nameIn({ cells }: Row, roles: readonly Role[]): string {
  const part = (wanted: Role): string =>
    bareName(cells.filter((cell, column) => cell && roles[column] === wanted).join(" "));
  const [whole, first, last] = [part("name"), part("firstName"), part("lastName")];
  if (NOT_A_STUDENT.test(whole || first || last)) return "";
  if (whole) return inSpokenOrder(whole);
  // In Chinese, Japanese and Korean the family name comes first.
  return (IDEOGRAPHIC.test(first + last) ? `${last} ${first}` : `${first} ${last}`).trim();
}

/** Names only: every other column stays behind. Two students may share a name. */
export function collectStudents({ rows, roles }: Layout): Roster {
  const roster: Roster = { students: [], problems: [] };
  const read = (row: Row): Finding[] => {
    const name = nameIn(row, roles);
    if (!/\p{L}/u.test(name)) return [{ code: "noName" }];
    if (name.length > LIMITS.nameLength) {
      return [{ code: "nameTooLong", values: { text: quoted(name), limit: LIMITS.nameLength } }];
    }
    if (roster.students.length >= LIMITS.classStudents) {
      return [{ code: "classFull", values: { limit: LIMITS.classStudents } }];
    }
    roster.students.push({ name });
    return doubtsAbout(row, roles);
  };
  for (const [index, row] of rows.entries()) {
    for (const finding of row.aside ? whyAside(row) : read(row))
      roster.problems.push(problemAt(row, index, finding));
  }
  return roster;
}
