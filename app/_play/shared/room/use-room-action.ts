import { useEffect } from "react";
import { useAction, type Action } from "@/app/_ui/use-action";
import { api } from "@/lib/client/api";
import { callServer } from "@/lib/client/table-api";
import type { GameFacts, Overview } from "@/lib/engine/protocol/frame";
import type { RoomAction } from "@/lib/games/live/room-actions";
import { useGame } from "../game-context";

const RETRY_MS = 2000;
/** Well inside the time that a game stays open. */
const RENEW_MS = 3_600_000;

export interface RoomProps {
  game: GameFacts;
  overview: Overview;
}

/** A problem, such as too few students, goes once the room has changed or the connection is back. */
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

/** Gives the game a code, and lets yesterday's devices go on. */
export function useKeepOpen(isWanted: boolean): void {
  const { gameId } = useGame().info;
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isOn = isWanted;
    const open = async (): Promise<void> => {
      const answer = await callServer("POST", `/api/games/${gameId}/room`, { type: "open" });
      if (isOn) timer = setTimeout(() => void open(), answer === "offline" ? RETRY_MS : RENEW_MS);
    };
    if (isOn) void open();
    return () => {
      isOn = false;
      clearTimeout(timer);
    };
  }, [gameId, isWanted]);
}
