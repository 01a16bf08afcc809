import { CloudOff, Eye } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { useTable } from "./table-context";

/** Says quietly what is wrong with the link to the server, and whether this window only follows. */
export function LinkStatus(): ReactNode {
  const { t } = useTranslation(["screen", "common"]);
  const { isHost, failure, unsent, superseded, session } = useTable();
  const trouble =
    failure === "offline" && isHost
      ? t("link.playingOffline", { count: unsent })
      : failure && failure !== "superseded" && t(`link.${failure}`);
  return (
    <div
      role="status"
      className="flex items-center justify-center gap-4 px-5 text-sm font-bold text-ink-soft"
    >
      {trouble && (
        <p className="flex items-center gap-2 rounded-full bg-gold-wash px-3">
          <CloudOff aria-hidden className="size-4 shrink-0" />
          {trouble}
        </p>
      )}
      {superseded > 0 && (
        <p className="flex items-center gap-2 rounded-xl bg-bad-wash ps-3 text-bad">
          {t("link.superseded", { count: superseded })}
          <Button look="quiet" size="small" onClick={() => session.dismissSuperseded()}>
            {t("common:close")}
          </Button>
        </p>
      )}
      {!isHost && (
        <p className="flex items-center gap-2">
          <Eye aria-hidden className="size-4" />
          {t("link.following")}
          {/* With no server to grant it, taking over would only stop the window that is working. */}
          <Button size="small" disabled={failure !== null} onClick={() => session.takeOver()}>
            {t("link.takeOver")}
          </Button>
        </p>
      )}
    </div>
  );
}
