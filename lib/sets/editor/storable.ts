import { overlongField } from "../checks";
import { BLANK_ENTRY, isSameEntry, type Entry } from "../entry";
import { byId, type EditedSet } from "./changes";

/** A save of this size fits in one request, even at three bytes a character and with the order of 5,000 rows. */
const CHARACTERS_A_SAVE = 700_000;

export function isBlank(entry: Entry): boolean {
  if (entry.term) return false;
  const { level, drawable, showable } = entry;
  return isSameEntry(entry, { ...BLANK_ENTRY, level, drawable, showable });
}

export function withoutBlanks(editedSet: EditedSet): EditedSet {
  return { ...editedSet, entries: editedSet.entries.filter((entry) => !isBlank(entry)) };
}

/**
 * Returns as much of the edited set as the next save can take. A row that the server would refuse, or that does not
 * fit, stays as it was last saved, so that the other rows can still be saved.
 */
export function storable(saved: EditedSet, editedSet: EditedSet): EditedSet {
  const savedRows = byId(saved.entries);
  let room = CHARACTERS_A_SAVE;
  const entries = withoutBlanks(editedSet).entries.flatMap((entry) => {
    const old = savedRows.get(entry.id);
    if (old && isSameEntry(old, entry)) return entry;
    if (!entry.term || overlongField(entry) || room < 0) return old ?? [];
    room -= JSON.stringify(entry).length;
    return entry;
  });
  return { ...editedSet, entries };
}
