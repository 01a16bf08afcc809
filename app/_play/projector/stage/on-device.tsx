import type { ReactNode } from "react";
import { useFrameFact } from "@/app/_play/shared/game-context";
import { useTable, type ShownTurn } from "@/app/_play/shared/table-context";
import { hasHat } from "@/lib/engine/protocol/table-status";

/** Whether a device shows the explainer the word. If none does, the screen gives its number on the printed list. */
export function useWordOnDevice(): boolean {
  const { view, number } = useTable();
  return useFrameFact((frame) => {
    const { seats = [], tables = [] } = frame?.overview ?? {};
    const table = tables[number];
    const hasRemote = seats.some((it) => it.kind === "remote" && it.status === "seated" && it.isOnline);
    return !view.isWordOnScreen && table !== undefined && (hasRemote || hasHat(table, seats));
  });
}

/** A face-down slip. It is animated again for each word, so that the class sees the game move on. */
export function HiddenWord({ turn }: { turn: ShownTurn }): ReactNode {
  return (
    <span aria-hidden className="flex items-center gap-[0.2em]">
      <span
        key={turn.showings.length}
        className="animate-draw bg-slip-simple px-[1.2em] py-[0.2em] font-black shadow-slip"
      >
        ?
      </span>
    </span>
  );
}
