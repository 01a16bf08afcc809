import { CloudOff } from "lucide-react";
import type { ReactNode } from "react";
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

/** Says quietly that the stream is down. */
export function FeedTrouble(): ReactNode {
  const { t } = useTranslation(["play", "screen"]);
  const { link } = useGame();
  return (
    <div role="status" className="flex justify-center px-3 text-sm font-bold text-ink-soft">
      {link === "down" && <Trouble>{t("offline")}</Trouble>}
      {link === "gone" && <Trouble>{t("screen:link.gone")}</Trouble>}
    </div>
  );
}
