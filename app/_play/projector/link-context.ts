import { createContext, use } from "react";
import type { TableStatus } from "@/lib/client/table-status";

/** How the moves are getting to the server. It is apart from the table, so that a receipt does not render the stage. */
export const LinkContext = createContext<TableStatus | null>(null);

/** How many moves the server does not have yet. */
export function useUnsent(): number {
  return use(LinkContext)?.unsent ?? 0;
}
