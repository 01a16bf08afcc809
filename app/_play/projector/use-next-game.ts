import { useRouter } from "next/navigation";
import { useEffect, useRef } from "react";
import { useGame } from "@/app/_play/shared/game-context";
import { useScreen } from "./screen-context";

/** Follows a "Play again" that was pressed on the remote. An old game that is opened afterwards stays open. */
export function useNextGame(): void {
  const router = useRouter();
  const { isOwner } = useScreen().info;
  const nextGameId = useGame().frame?.overview?.nextGameId;
  const wasLatest = useRef(false);
  useEffect(() => {
    if (nextGameId === null) wasLatest.current = true;
    if (nextGameId && wasLatest.current && isOwner) router.push(`/screen/${nextGameId}`);
  }, [nextGameId, isOwner, router]);
}
