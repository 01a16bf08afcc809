import { useEffect, useState, useSyncExternalStore } from "react";
import { ApiError, api } from "@/lib/client/api";
import {
  Autosave,
  type Port,
  type SaveState,
  type Unsaved,
  type Versioned,
} from "@/lib/sets/editor/autosave";
import { newId } from "@/lib/sets/editor/cells";
import { detailsOf, type SetDetails } from "@/lib/sets/set-details";
import type { WordSet } from "@/lib/sets/sets";
import { useColleaguesChanges } from "./use-colleagues-changes";

const storagePrefix = (setId: string): string => `hat-unsaved-1:${setId}:`;

function versioned(set: SetDetails & Pick<WordSet, "version" | "entries">): Versioned {
  return { version: set.version, editedSet: { details: detailsOf(set), entries: set.entries } };
}

function portTo(setId: string): Port {
  const path = `/api/sets/${setId}` as const;
  // Each page has a key of its own, so that two tabs without a connection do not overwrite each other.
  const key = storagePrefix(setId) + newId();
  return {
    async save(version, changes) {
      try {
        return await api("PATCH", path, { version, changes });
      } catch (error) {
        if (!(error instanceof ApiError) || !error.code || (error.status ?? 500) >= 500) throw error;
        return error.status === 409
          ? "stale"
          : { refusal: error.message, isGone: error.code === "problems:notFound" };
      }
    },
    async loadNewer(version) {
      const answer = await api("GET", `${path}?have=${version}`);
      return "entries" in answer ? versioned(answer) : undefined;
    },
    keep(unsaved) {
      try {
        localStorage.removeItem(key);
        if (unsaved) localStorage.setItem(key, JSON.stringify(unsaved));
        return true;
      } catch {
        return false;
      }
    },
  };
}

/** Taking the edits of a tab that is still open does no harm: it will find them already made. */
function takeUnsaved(setId: string): Unsaved[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(storagePrefix(setId)));
    const left = keys.map((key) => JSON.parse(localStorage.getItem(key) ?? "") as Unsaved);
    for (const key of keys) localStorage.removeItem(key);
    return left;
  } catch {
    // The browser allows no storage.
    return [];
  }
}

export function useAutosave(set: WordSet): [Autosave, SaveState] {
  const [autosave] = useState(() => new Autosave(versioned(set), portTo(set.id)));
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const sync = (): void => void autosave.sync();
    const warn = (event: Event): void => {
      const { status, isKept } = autosave.getState();
      if (status !== "saved" || !isKept) event.preventDefault();
    };
    addEventListener("online", sync, { signal });
    addEventListener("focus", sync, { signal });
    addEventListener("beforeunload", warn, { signal });
    autosave.start(takeUnsaved(set.id));
    return () => {
      listening.abort();
      autosave.stop();
    };
  }, [autosave, set.id]);
  useColleaguesChanges(autosave, set.isShared);
  return [autosave, useSyncExternalStore(autosave.subscribe, autosave.getState, autosave.getState)];
}
