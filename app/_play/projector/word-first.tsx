import { createContext, use, type ReactNode } from "react";
import { TableContext, type ShownTurn, type Table } from "@/app/_play/shared/table-context";
import { formatOf } from "@/lib/engine/format-of";

/** The table as it is now. While words are being marked, `TableContext` is one frame behind it. */
export const NewestTable = createContext<Table | null>(null);

/** Whether the stage keeps its shape from one to the other, so that all but `AtOnce` can wait for a frame. */
export function isSameScene({ view: { turn: was } }: Table, { view }: Table): boolean {
  const { turn: is } = view;
  const { hasBoard, hasPrivateAnswers } = formatOf(view);
  if (hasBoard || hasPrivateAnswers || was?.phase !== "playing" || is?.phase !== "playing") return false;
  return was.number === is.number && was.cover === is.cover && was.clock.since === is.clock.since;
}

/** What a key is pressed for, such as the next word. It is drawn before the scores and the rest of the stage. */
export function AtOnce({ children }: { children: (turn: ShownTurn) => ReactNode }): ReactNode {
  const table = use(NewestTable);
  return table?.view.turn && <TableContext value={table}>{children(table.view.turn)}</TableContext>;
}
