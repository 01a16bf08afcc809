// Drafts are kept in sessionStorage, so that a list of children's names is gone once the tab is closed.
const PREFIX = "hat-draft-1:";

/** A form may still render between signing out and the next page, and must not store its draft again. */
let isSignedOut = false;

/** Names one teacher's draft of one form. */
export interface DraftId {
  accountId: string;
  form: string;
}

function keyOf({ accountId, form }: DraftId, part = ""): string {
  return `${PREFIX}${accountId}:${form}:${part}`;
}

function removeWhere(isUnwanted: (key: string) => boolean): void {
  try {
    for (const key of Object.keys(sessionStorage)) {
      if (key.startsWith(PREFIX) && isUnwanted(key)) sessionStorage.removeItem(key);
    }
  } catch {
    // The browser allows no storage, so it holds no drafts.
  }
}

export function readDraft(id: DraftId, part: string): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(keyOf(id, part)) ?? "");
  } catch {
    return undefined;
  }
}

export function writeDraft(id: DraftId, part: string, value: unknown): void {
  if (isSignedOut) return;
  try {
    // The old value is removed first, so that it cannot be restored later if there is no room for the new one.
    sessionStorage.removeItem(keyOf(id, part));
    if (value !== undefined) sessionStorage.setItem(keyOf(id, part), JSON.stringify(value));
  } catch {
    // The form works without a draft.
  }
}

export function forgetDraft(id: DraftId): void {
  removeWhere((key) => key.startsWith(keyOf(id)));
}

/** For signing out. No draft is kept after this until a page is loaded. */
export function forgetAllDrafts(): void {
  isSignedOut = true;
  removeWhere(() => true);
}
