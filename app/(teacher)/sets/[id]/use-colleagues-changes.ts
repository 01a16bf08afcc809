import { useEffect } from "react";
import type { Autosave } from "@/lib/sets/editor/autosave";

const CHECK_MS = 5_000;
/** An editor that is left open stops asking, so that a hosted database can go to sleep. */
const IDLE_MS = 120_000;

/** Brings colleagues' changes into the editor of a shared set, for as long as the teacher is working in it. */
export function useColleaguesChanges(autosave: Autosave, isShared: boolean): void {
  useEffect(() => {
    if (!isShared) return undefined;
    const listening = new AbortController();
    let usedAt = performance.now();
    for (const name of ["keydown", "pointermove", "pointerdown"]) {
      addEventListener(name, () => (usedAt = performance.now()), { capture: true, signal: listening.signal });
    }
    const timer = setInterval(() => {
      // While the teacher is choosing between two versions, the choices must not move under the pointer.
      const isSettled = autosave.getState().status === "saved";
      if (isSettled && !document.hidden && performance.now() - usedAt < IDLE_MS) void autosave.sync();
    }, CHECK_MS);
    return () => {
      listening.abort();
      clearInterval(timer);
    };
  }, [autosave, isShared]);
}
