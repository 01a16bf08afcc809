import { api } from "@/lib/client/api";

/** Gives up this device's seat, or its request for one, and goes back to the list of names. */
export async function askToLeaveSeat(gameId: string): Promise<void> {
  const { code } = await api("DELETE", `/api/play/games/${gameId}/seat`);
  location.replace(code ? `/join/${code}` : "/join");
}
