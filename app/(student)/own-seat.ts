import { seatInfo, type GameInfo } from "@/lib/games/live/screen-info";
import { currentDevice } from "@/lib/games/seats/device-session";
import { isProblem } from "@/lib/problem";

/** Returns null for a device with no seat in the game. */
export async function ownSeatInfo(gameId: string): Promise<GameInfo | null> {
  const device = await currentDevice();
  if (!device) return null;
  return seatInfo(device, gameId).catch((error: unknown) => {
    if (isProblem(error)) return null;
    throw error;
  });
}
