import { cookies } from "next/headers";
import type { Referee } from "@/lib/access/referee";
import { currentTeacher } from "@/lib/auth/session";
import { DAY_SECONDS } from "@/lib/durations";
import { HOST_LINK_DAYS } from "../store/host-links";
import { currentDevice } from "./device-session";
import { remoteGames } from "./seats";

const COOKIE = "hat-host";
/** The cookie holds several host links, because a substitute may be given a day's lessons at once. */
const LINKS_KEPT = 12;

async function hostTokens(): Promise<string[]> {
  return (await cookies()).get(COOKIE)?.value.match(/[\w-]+/g) ?? [];
}

/** Null for a visitor who is not signed in, holds no host link and is no remote. */
export async function currentReferee(): Promise<Referee | null> {
  const [teacher, tokens, device] = [await currentTeacher(), await hostTokens(), await currentDevice()];
  const remoteOf = device ? await remoteGames(device) : [];
  return teacher || tokens.length + remoteOf.length > 0 ? { teacher, hostTokens: tokens, remoteOf } : null;
}

/** Moves a link's secret into a cookie, and so out of an address bar that the class can see. */
export async function keepHostToken(token: string, isSecure: boolean): Promise<void> {
  const tokens = [...new Set([token, ...(await hostTokens())])].slice(0, LINKS_KEPT);
  const maxAge = HOST_LINK_DAYS * DAY_SECONDS;
  (await cookies()).set(COOKIE, tokens.join("."), {
    httpOnly: true,
    sameSite: "lax",
    secure: isSecure,
    maxAge,
  });
}
