import { useEffect } from "react";
import { useAction, type Action } from "@/app/_ui/use-action";
import { api } from "@/lib/client/api";
import type { GameFacts, Overview } from "@/lib/engine/protocol/frame";
import type { RoomAction } from "@/lib/games/live/room-actions";
import { useGame } from "../game-context";

export interface RoomProps {
  game: GameFacts;
  overview: Overview;
}

/**
 * Sends actions to the room. A failure's message is cleared when the room changes or the connection returns, because
 * its cause, such as too few students, may then be gone.
 */
export function useRoomAction(): Action & { act: (action: RoomAction, then?: () => void) => void } {
  const {
    info: { gameId },
    frame,
    link,
    roomPause,
  } = useGame();
  const action = useAction();
  const { dismiss } = action;
  const { plan, seats, tables } = frame?.overview ?? {};
  const room = JSON.stringify([
    frame?.game,
    plan,
    seats?.map(({ id, status }) => [id, status]),
    tables?.map(({ players, turn }) => [players, turn === null]),
  ]);
  const isConnected = link !== "down";
  useEffect(() => {
    if (isConnected) dismiss();
  }, [room, isConnected, dismiss]);
  return {
    ...action,
    act: (body, then) =>
      action.run(async () => {
        if (body.type === "all" && (body.command === "pause" || body.command === "resume"))
          roomPause.send(body.command);
        else await api("POST", `/api/games/${gameId}/room`, body);
        then?.();
      }),
  };
}
