"use client";

import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { askToLeaveSeat } from "@/app/_play/phone/leave-seat";
import { PhoneMain, PhonePage, Message } from "@/app/_play/phone/phone-page";
import { PhoneStage } from "@/app/_play/phone/phone-stage";
import { PhoneTable } from "@/app/_play/phone/phone-table";
import { GameOnScreen, useGame, type GameProps } from "@/app/_play/shared/game-context";
import { FeedTrouble } from "@/app/_play/shared/trouble";
import { Emoji } from "@/app/_ui/emoji";
import { OwnWords } from "./own-words";

const SMALL_BUTTON = "min-h-11 shrink-0 rounded-xl px-2 text-sm font-bold text-ink-soft underline";

/** Who this device is. Giving up the seat takes two taps. */
function Header(): ReactNode {
  const { t } = useTranslation(["play", "common"]);
  const { frame, info } = useGame();
  const [isAsking, setAsking] = useState(false);
  const { seat, game, table } = frame ?? {};
  const player = seat?.player ?? null;
  const number = table ? ((game?.tableCount ?? 0) > 1 ? table.number : null) : (seat?.tableNumber ?? null);
  const leave = (): void => void askToLeaveSeat(info.gameId).catch(() => setAsking(false));
  const mayLeave = table?.view.turn?.phase !== "playing";
  return (
    <header className="flex min-h-12 shrink-0 items-center gap-2 border-b border-line bg-card px-3">
      <Emoji emoji={player === null ? "🎩" : (game?.animals[player] ?? "")} label="" className="text-2xl" />
      <h1 className="min-w-0 grow leading-tight font-black wrap-break-word">
        <bdi>{player === null ? t("lobby.shared") : game?.names[player]}</bdi>
      </h1>
      {number !== null && !isAsking && (
        <p className="shrink-0 rounded-full bg-gold px-3 font-black">{t("table", { number: number + 1 })}</p>
      )}
      {mayLeave && isAsking && (
        <button type="button" className={`${SMALL_BUTTON} text-bad!`} onClick={leave}>
          {t("device.leave")}
        </button>
      )}
      {mayLeave && (
        <button type="button" className={SMALL_BUTTON} onClick={() => setAsking(!isAsking)}>
          {isAsking ? t("common:cancel") : t("device.notYou")}
        </button>
      )}
    </header>
  );
}

function Seated(): ReactNode {
  const { t } = useTranslation("play");
  const { game, table, seat } = useGame().frame ?? {};
  if (table) {
    return (
      <PhoneTable table={table}>
        <PhoneMain>
          {game?.isPaused && table.view.turn ? (
            <Message picture="✋" title={t("allPaused")} />
          ) : (
            <PhoneStage />
          )}
        </PhoneMain>
      </PhoneTable>
    );
  }
  if (game?.tableCount !== 0) {
    return (
      <PhoneMain>
        <Message picture="🙋" title={t("device.noTable")} />
      </PhoneMain>
    );
  }
  return (
    <PhoneMain>
      {game.collectsWords ? (
        <OwnWords words={seat?.words ?? []} />
      ) : (
        <Message picture="✅" title={t("device.isIn")}>
          <p className="text-ink-soft">{t("device.startsSoon")}</p>
        </Message>
      )}
    </PhoneMain>
  );
}

export function StudentDevice(props: GameProps): ReactNode {
  return (
    <GameOnScreen {...props} streamPath={`/api/play/games/${props.info.gameId}/stream`}>
      <PhonePage route="play">
        <Header />
        <FeedTrouble />
        <Seated />
      </PhonePage>
    </GameOnScreen>
  );
}
