import { CloudOff } from "lucide-react";
import { useSyncExternalStore, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useGame } from "./game-context";

export function Trouble({ children }: { children: ReactNode }): ReactNode {
  return (
    <p className="flex items-center gap-2 rounded-2xl bg-gold-wash px-3">
      <CloudOff aria-hidden className="size-4 shrink-0" />
      {children}
    </p>
  );
}

/** Says quietly that the stream is down or resting, or that "Pause all" has not arrived. */
export function FeedTrouble(): ReactNode {
  const { t } = useTranslation(["play", "screen"]);
  const { link, roomPause } = useGame();
  const isStuck = useSyncExternalStore(roomPause.subscribe, roomPause.isStuck, roomPause.isStuck);
  return (
    <div role="status" className="flex flex-wrap justify-center gap-x-2 px-3 text-sm font-bold text-ink-soft">
      {link === "down" && <Trouble>{t("offline")}</Trouble>}
      {link === "quiet" && <Trouble>{t("quiet")}</Trouble>}
      {isStuck && <Trouble>{t("screen:link.tellingTables")}</Trouble>}
      {link === "signedOut" && <Trouble>{t("screen:link.signInAgain")}</Trouble>}
      {link === "gone" && <Trouble>{t("screen:link.gone")}</Trouble>}
    </div>
  );
}
