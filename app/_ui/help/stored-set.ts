import { ApiError, api } from "@/lib/client/api";
import type { Versioned } from "@/lib/sets/editor/autosave";
import type { EditedSet } from "@/lib/sets/editor/changes";
import { saveFilling } from "@/lib/sets/help/filled-set";
import { detailsOf } from "@/lib/sets/set-details";

export async function loadSet(id: string): Promise<Versioned> {
  const set = await api("GET", `/api/sets/${id}`);
  if (!("entries" in set)) throw new ApiError("The answer holds no set.");
  return { version: set.version, editedSet: { details: detailsOf(set), entries: set.entries } };
}

export function saveSet(id: string, from: EditedSet, to: EditedSet): Promise<void> {
  return saveFilling(
    {
      load: () => loadSet(id),
      save: (version, changes) => api("PATCH", `/api/sets/${id}`, { version, changes }),
    },
    from,
    to,
  );
}

/** A set must have a language for translations before an import brings its first ones. */
export async function giveTranslationLanguage(id: string, translationLanguage: string): Promise<void> {
  const { editedSet } = await loadSet(id);
  if (editedSet.details.translationLanguage) return;
  await saveSet(id, editedSet, { ...editedSet, details: { ...editedSet.details, translationLanguage } });
}
