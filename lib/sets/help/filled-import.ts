import { byId } from "../editor/changes";
import { overlay, type Incoming } from "../match";
import type { Comparison } from "../reimport/compare";
import type { HelpChange, WordToHelp } from "./plan";

/**
 * The list's words as the import will leave them. One that updates an entry comes with all that the entry holds, so
 * that the help fills in only what both lack.
 */
export function importedWords({ sets }: Comparison): WordToHelp[] {
  const entries = byId(sets.flatMap(({ set }) => set?.entries ?? []));
  return sets.flatMap(({ drafts }) =>
    drafts.map((draft) => {
      const entry = entries.get(draft.replaces ?? "");
      return withOwnModes(draft, entry ? overlay(entry, draft) : draft);
    }),
  );
}

export function withOwnModes(listed: Incoming, word: WordToHelp = listed): WordToHelp {
  return { ...word, hasOwnModes: listed.drawable !== undefined || listed.showable !== undefined };
}

/** `changes` goes by the places of `importedWords`. */
export function filledImport(comparison: Comparison, changes: ReadonlyMap<number, HelpChange>): Comparison {
  let index = 0;
  const sets = comparison.sets.map((set) => ({
    ...set,
    drafts: set.drafts.map((draft) => ({ ...draft, ...changes.get(index++) })),
  }));
  return { ...comparison, sets };
}
