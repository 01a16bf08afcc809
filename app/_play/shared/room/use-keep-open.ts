import { useEffect } from "react";
import { callServer } from "@/lib/client/table-api";
import { useGame } from "../game-context";

const RETRY_MS = 2000;

/** The game is opened again this often, which is long before its join code would expire. */
const RENEW_MS = 3_600_000;

/** Keeps the game open to devices, which gives it a join code and lets devices from an earlier day back in. */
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
