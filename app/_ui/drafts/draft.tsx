"use client";

import { createContext, use, useEffect, useEffectEvent, useMemo, type ReactNode } from "react";
import { randomId } from "@/lib/client/random-id";
import { forgetDraft, readDraft, writeDraft, type DraftId } from "./draft-storage";

const Context = createContext<DraftId | undefined>(undefined);

/**
 * Keeps what is typed into the form inside it through a reload, or a link and Back. The teacher's id must come from
 * the page, because a layout is not rendered again when someone else signs in from another tab.
 */
export function KeptDraft({ accountId, form, children }: DraftId & { children: ReactNode }): ReactNode {
  const id = useMemo(() => ({ accountId, form }), [accountId, form]);
  return (
    <Context key={`${accountId}:${form}`} value={id}>
      {children}
    </Context>
  );
}

function useDraftId(): DraftId {
  const id = use(Context);
  if (!id) throw new Error("A form that keeps a draft must be inside <KeptDraft>.");
  return id;
}

/** Stores each new `value`, and hands the stored one to `restore` when the form opens. Undefined stores nothing. */
export function useDraftPart<Value>(
  part: string,
  value: Value | undefined,
  restore: (kept: Value) => void,
): void {
  const id = useDraftId();
  const open = useEffectEvent(() => {
    const kept = readDraft(id, part);
    if (kept !== undefined) restore(kept as Value);
  });
  useEffect(() => open(), []);
  useEffect(() => writeDraft(id, part, value), [id, part, value]);
}

/** Returns a function to call once the form has been saved. */
export function useForgetDraft(): () => void {
  const id = useDraftId();
  return () => forgetDraft(id);
}

/** Returns a function that gives the form's request key. It lasts as long as the draft, so a retry after a reload makes nothing twice. */
export function useDraftKey(): () => string | undefined {
  const id = useDraftId();
  return () => {
    if (!readDraft(id, "key")) writeDraft(id, "key", randomId());
    return readDraft(id, "key") as string | undefined;
  };
}
