import { api } from "@/app/_ui/api";

/** Gives up this device's seat, or its request for one, and goes back to the list of names. */
export async function askToLeaveSeat(gameId: string): Promise<void> {
  const { code } = await api<{ code: string | null }>("DELETE", `/api/play/games/${gameId}/seat`);
  location.replace(code ? `/join/${code}` : "/join");
}
