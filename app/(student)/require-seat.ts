import { redirect } from "next/navigation";
import { seatInfo, type GameInfo } from "@/lib/games/live/screen-info";
import { currentDevice } from "@/lib/games/seats/device-session";
import { isProblem } from "@/lib/problem";

/** A device with no seat in the game is sent to type a code. */
export async function requireSeat(gameId: string): Promise<GameInfo> {
  const device = (await currentDevice()) ?? redirect("/join");
  return seatInfo(device, gameId).catch((error: unknown) => {
    if (isProblem(error)) redirect("/join");
    throw error;
  });
}
