import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { ConfirmDialog } from "@/app/_ui/confirm-dialog";
import { api } from "@/lib/client/api";
import type { RoomAction } from "@/lib/games/live/room-actions";
import { useGame } from "../game-context";

export function EndDialog({ onEnded, onClose }: { onEnded?: () => void; onClose: () => void }): ReactNode {
  const { t } = useTranslation(["play", "screen"]);
  const { gameId } = useGame().info;
  const finish: RoomAction = { type: "all", command: "finish" };
  return (
    <ConfirmDialog
      title={t("tables.endTitle")}
      confirm={t("screen:menu.finish")}
      onConfirm={() => api("POST", `/api/games/${gameId}/room`, finish).then(onEnded)}
      onClose={onClose}
    >
      {t("tables.endDetail")}
    </ConfirmDialog>
  );
}
