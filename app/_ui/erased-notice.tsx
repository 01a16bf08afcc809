"use client";

import { useSearchParams } from "next/navigation";
import { useEffect, useRef, type ReactNode } from "react";
import { Notice } from "./notice";

/**
 * Confirms an erasure on the page that it led to, and takes the focus, since the button that had it is gone.
 * `messages` has one for each value of `?erased=`.
 */
export function ErasedNotice({ messages }: { messages: Record<string, string> }): ReactNode {
  const erased = useSearchParams().get("erased");
  const [, message] = Object.entries(messages).find(([what]) => what === erased) ?? [];
  const notice = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!notice.current) return;
    notice.current.focus();
    // A reload or a bookmark must not report the erasure again.
    history.replaceState(history.state, "", location.pathname);
  }, [message]);
  if (!message) return null;
  return (
    <div ref={notice} tabIndex={-1} className="mb-5 rounded-xl">
      <Notice tone="done">{message}</Notice>
    </div>
  );
}
