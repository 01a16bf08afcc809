import { Play } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/app/_ui/button-link";
import { currentDevice } from "@/lib/games/seats/device-session";
import { getT } from "@/lib/i18n/request";
import { lastEndedGame } from "@/lib/review/open/device-games";

/** The way back, at home, to the words of the game that this device played in class. */
export async function LastGameLink(): Promise<ReactNode> {
  const device = await currentDevice();
  const game = device && (await lastEndedGame(device));
  if (!game) return null;
  const t = await getT("review");
  return (
    <ButtonLink href={`/review/games/${game.id}`}>
      <Play aria-hidden className="rtl:-scale-x-100" />
      {t("open.lastGame")}
    </ButtonLink>
  );
}
