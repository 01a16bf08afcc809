"use client";

import { ChartNoAxesColumn, Link2, Play, Printer, Trash2 } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { ButtonLink } from "@/app/_ui/button-link";
import { ConfirmDialog } from "@/app/_ui/confirm-dialog";
import { LocalTime } from "@/app/_ui/local-time";
import { api } from "@/lib/client/api";
import type { GameSummary } from "@/lib/games/store/games";
import { HostLinkDialog } from "./host-link-dialog";
import { PlayAgainButton } from "./play-again-button";

export function GameRow({ game }: { game: GameSummary }): ReactNode {
  const { t } = useTranslation(["games", "rules"]);
  const router = useRouter();
  const [dialog, setDialog] = useState<"link" | "delete">();
  const close = (): void => setDialog(undefined);
  const { id, status } = game;
  const remove = async (): Promise<void> => {
    await api("DELETE", `/api/games/${id}`);
    router.refresh();
  };
  return (
    <li className="card flex flex-wrap items-center gap-2 px-5 py-3">
      <div className="min-w-0 grow basis-64">
        <h2 className="text-xl font-black wrap-anywhere">
          <bdi>{game.title}</bdi>
        </h2>
        <p className="text-ink-soft">
          <b className={status === "finished" ? "" : "text-accent"}>{t(`list.status.${status}`)}</b> ·{" "}
          {t(`rules:format.${game.format}.name`)} ·{" "}
          {game.className && (
            <>
              <bdi>{game.className}</bdi> ·{" "}
            </>
          )}
          <LocalTime at={game.at} />
        </p>
      </div>
      {status !== "finished" && game.needsList && (
        <ButtonLink href={`/screen/${id}/list`}>
          <Printer aria-hidden />
          {t("printed.print")}
        </ButtonLink>
      )}
      {(status !== "finished" || game.hostLink) && (
        <Button onClick={() => setDialog("link")}>
          <Link2 aria-hidden />
          {t("hostLink.title")}
        </Button>
      )}
      {status !== "prepared" && (
        <ButtonLink href={`/games/${id}`}>
          <ChartNoAxesColumn aria-hidden />
          {t("list.report")}
        </ButtonLink>
      )}
      {status === "finished" ? (
        !game.isClassArchived && <PlayAgainButton gameId={id} />
      ) : (
        <ButtonLink href={`/screen/${id}`} look="primary">
          <Play aria-hidden />
          {t(status === "prepared" ? "list.open" : "list.continue")}
        </ButtonLink>
      )}
      <Button
        look="quiet"
        aria-label={t("list.delete")}
        title={t("list.delete")}
        onClick={() => setDialog("delete")}
      >
        <Trash2 aria-hidden />
      </Button>
      {dialog === "link" && <HostLinkDialog game={game} onClose={close} />}
      {dialog === "delete" && (
        <ConfirmDialog
          title={t("list.deleteTitle")}
          confirm={t("list.delete")}
          onConfirm={remove}
          onClose={close}
        >
          {t("list.deleteDetail")}
        </ConfirmDialog>
      )}
    </li>
  );
}
