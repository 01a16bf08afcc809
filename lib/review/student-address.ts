import { headers } from "next/headers";
import { joinAddress } from "@/lib/games/seats/join-address";

/** Where cards and links send students. On a computer with no network, only that computer can use them. */
export async function studentAddress(): Promise<string> {
  return (await joinAddress()) ?? `http://${(await headers()).get("host")}`;
}
