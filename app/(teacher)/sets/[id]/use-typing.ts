import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState, type RefObject } from "react";

type Commit = (text: string) => void;

/** The text that is being typed into the active cell. It outlives the cell's box, which goes when its row moves. */
export interface Typing {
  /** Undefined between edits. */
  text: string | undefined;
  /** Where the caret was in the box that has just gone. */
  caretRef: RefObject<[start: number, end: number]>;
  type(text: string): void;
  /** Stores the text so far, and leaves the edit open. */
  store(): void;
  finish(): void;
  cancel(): void;
}

export function useTyping(onCommit: Commit | undefined): Typing {
  const [typed, setTyped] = useState<{ text: string }>();
  /** `commit` is from when the typing began, so that what another tab has done to the cell since is noticed. */
  const pending = useRef<{ text: string; commit: Commit }>(undefined);
  const caretRef = useRef<[number, number]>([0, 0]);

  const flush = (): void => {
    const edit = pending.current;
    pending.current = undefined;
    edit?.commit(edit.text);
  };
  const store = (): void => {
    flush();
    // The render that this causes starts the rest of the edit from the set that holds the stored text.
    setTyped((current) => current && { text: current.text });
  };
  const onStored = useEffectEvent(() => {
    if (typed && onCommit) pending.current ??= { text: typed.text, commit: onCommit };
  });
  useLayoutEffect(() => onStored(), [typed]);

  const onLeave = useEffectEvent(store);
  useEffect(() => {
    const listening = new AbortController();
    for (const name of ["beforeunload", "pagehide", "popstate", "visibilitychange"]) {
      // Capturing, so that the autosave hears of the text before it decides whether leaving is safe.
      addEventListener(name, () => onLeave(), { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, []);

  return {
    text: typed?.text,
    caretRef,
    type(text) {
      const commit = pending.current?.commit ?? onCommit;
      if (!commit) return;
      pending.current = { text, commit };
      setTyped({ text });
    },
    store,
    finish() {
      flush();
      setTyped(undefined);
    },
    cancel() {
      pending.current = undefined;
      setTyped(undefined);
    },
  };
}
