"use client";

import type { ReactNode } from "react";
import { api } from "@/lib/client/api";
import { usePolling } from "./use-polling";

/**
 * Follows the game that this device has played. "Play again" takes it to the next game, as it does from the last
 * screen. With `awaitsEnd` it also opens the words once every table has finished.
 */
export function GameWatch({ gameId, awaitsEnd }: { gameId: string; awaitsEnd?: boolean }): ReactNode {
  usePolling(async () => {
    const { isOver, nextGameId } = await api("GET", `/api/play/games/${gameId}/practice`);
    if (nextGameId) location.replace(`/play/${nextGameId}`);
    else if (isOver && awaitsEnd) location.replace(`/api/review/games/${gameId}`);
  });
  return null;
}
