import type { ReactNode } from "react";
import { Notice } from "@/app/_ui/notice";
import { currentTeacher } from "@/lib/auth/session";
import { hasPlayNowGames } from "@/lib/demo/keep-play-now";
import { getT } from "@/lib/i18n/request";

/** Tells a guest who has played with their own words that those will follow them into the account. */
export async function KeptNotice(): Promise<ReactNode> {
  const visitor = await currentTeacher();
  if (!visitor?.isGuest || !(await hasPlayNowGames(visitor))) return null;
  return <Notice tone="note">{(await getT("home"))("paste.kept")}</Notice>;
}
