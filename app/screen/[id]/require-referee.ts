import type { Referee } from "@/lib/access/referee";
import { redirectToSignIn } from "@/lib/auth/session";
import { currentReferee } from "@/lib/games/seats/referee-session";

export async function requireReferee(): Promise<Referee> {
  return (await currentReferee()) ?? redirectToSignIn();
}
