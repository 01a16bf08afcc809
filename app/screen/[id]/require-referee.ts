import { redirectToSignIn } from "@/lib/auth/session";
import type { Referee } from "@/lib/play/referee";
import { currentReferee } from "@/lib/play/referee-session";

export async function requireReferee(): Promise<Referee> {
  return (await currentReferee()) ?? redirectToSignIn();
}
