import { useMemo, useState } from "react";
import { matchRoster, type KnownStudents, type RosterLine } from "@/lib/classes/match-roster";

/** The answer for a name that is no known student's. */
export const NEW_STUDENT = "new";

export interface MatchedLine extends RosterLine {
  /** Stays the same while other lines of the list are edited. */
  key: string;
}

export interface Matches {
  lines: MatchedLine[];
  isWholeClass: boolean;
  /** Some name still needs the teacher's answer. */
  isUndecided: boolean;
  /** `answer` is a candidate's id, or `NEW_STUDENT`. */
  choose: (key: string, answer: string) => void;
}

/** Who each pasted name is: the best guess, unless the teacher has said otherwise. */
export function useMatches(names: readonly string[], known: KnownStudents, isWhole?: boolean): Matches {
  const [answers, setAnswers] = useState<Record<string, string>>({});
  const match = useMemo(() => matchRoster(names, known, isWhole), [names, known, isWhole]);
  const answered = match.lines.map((line, index): MatchedLine => {
    const key = `${names.slice(0, index).filter((it) => it === line.name).length} ${line.name}`;
    if (line.candidates.length === 0) return { ...line, key };
    const chosen =
      answers[key] === NEW_STUDENT ? null : line.candidates.find(({ id }) => id === answers[key]);
    return { ...line, key, student: chosen === undefined ? line.student : chosen };
  });
  // One student cannot be two lines, so a line that is in doubt gives way to a sure one, and then to an earlier one.
  const lines = answered.map((line, index) => {
    const isTaken = answered.some(
      (other, at) =>
        at !== index && other.student === line.student && (at < index || other.candidates.length === 0),
    );
    return line.student && line.candidates.length > 0 && isTaken ? { ...line, student: undefined } : line;
  });
  return {
    lines,
    isWholeClass: match.isWholeClass,
    isUndecided: lines.some(({ student }) => student === undefined),
    choose: (key, answer) =>
      setAnswers((all) => {
        const kept = Object.entries(all).filter(([, other]) => other === NEW_STUDENT || other !== answer);
        return { ...Object.fromEntries(kept), [key]: answer };
      }),
  };
}
