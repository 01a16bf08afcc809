import { overlongField } from "../checks";
import { BLANK_ENTRY, isSameEntry, type Entry } from "../entry";
import { byId, type EditedSet } from "./changes";

/** At three bytes a character, and with the order of 5,000 rows, this stays under the limit of a request. */
const CHARACTERS_A_SAVE = 700_000;

export function isBlank(entry: Entry): boolean {
  if (entry.term) return false;
  const { level, drawable, showable } = entry;
  return isSameEntry(entry, { ...BLANK_ENTRY, level, drawable, showable });
}

export function withoutBlanks(sheet: EditedSet): EditedSet {
  return { ...sheet, entries: sheet.entries.filter((entry) => !isBlank(entry)) };
}

/**
 * As much of the sheet as the next save can take. A row that the server would refuse, or that does not fit,
 * stays as it was last saved, so that it holds up no other.
 */
export function storable(saved: EditedSet, sheet: EditedSet): EditedSet {
  const savedRows = byId(saved.entries);
  let room = CHARACTERS_A_SAVE;
  const entries = withoutBlanks(sheet).entries.flatMap((entry) => {
    const old = savedRows.get(entry.id);
    if (old && isSameEntry(old, entry)) return entry;
    if (!entry.term || overlongField(entry) || room < 0) return old ?? [];
    room -= JSON.stringify(entry).length;
    return entry;
  });
  return { ...sheet, entries };
}
