import { meaningKey } from "@/lib/import/imported-word";
import { giveAwayTest } from "@/lib/text/gives-away";
import { lengthLimit, overlongField } from "../checks";
import type { Entry, EntryField } from "../entry";
import { isBlank } from "./storable";

/** An `unsaved` row is not sent to the server. A `warning` is worth fixing, and a `note` may be intended. */
export const WEIGHTS = {
  noTerm: "unsaved",
  tooLong: "unsaved",
  repeat: "warning",
  clueGivesAway: "warning",
  exampleHoldsTerm: "note",
} as const;

export interface Finding {
  kind: keyof typeof WEIGHTS;
  field: EntryField;
  values?: Record<string, string | number>;
}

const NONE: Finding[] = [];

/** Returns a function that lists the findings of each row. It remembers them for rows that have not changed. */
export function inspector(language: string): (entries: Entry[]) => Finding[][] {
  const givesAway = giveAwayTest(language);
  const known = new WeakMap<Entry, Finding[]>();

  const inspect = (entry: Entry): Finding[] => {
    if (!entry.term) return isBlank(entry) ? NONE : [{ kind: "noTerm", field: "term" }];
    const field = overlongField(entry);
    if (field) return [{ kind: "tooLong", field, values: { limit: lengthLimit(field) } }];
    return (["definition", "clues", "related", "example"] as const).flatMap((field) => {
      const word = [entry[field]]
        .flat()
        .map((text) => givesAway(entry.term, text))
        .find(Boolean);
      const kind = field === "example" ? "exampleHoldsTerm" : "clueGivesAway";
      return word ? { kind, field, values: { word } } : [];
    });
  };

  return (entries) => {
    const numbers = new Map<string, number>();
    return entries.map((entry, row) => {
      const own = known.get(entry) ?? inspect(entry);
      known.set(entry, own);
      const key = meaningKey(entry);
      const number = numbers.get(key);
      if (!number) numbers.set(key, row + 1);
      return number && entry.term ? [...own, { kind: "repeat", field: "term", values: { number } }] : own;
    });
  };
}
