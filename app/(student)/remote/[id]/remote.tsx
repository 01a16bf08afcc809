"use client";

import { LayoutGrid, Lightbulb, Pause, Play, Smartphone, Square } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { PhonePage } from "@/app/_play/phone/phone-page";
import { Message, PhoneMain } from "@/app/_play/phone/phone-parts";
import { PhoneTable } from "@/app/_play/phone/phone-table";
import { Scroll } from "@/app/_play/phone/scroll";
import { TapRow, tapClass } from "@/app/_play/phone/tap";
import { GameOnScreen, useGame, type GameProps } from "@/app/_play/shared/game-context";
import { EndDialog } from "@/app/_play/shared/room/end-dialog";
import { RoomDialog, type RoomTab } from "@/app/_play/shared/room/room-dialog";
import { waitingSeats } from "@/app/_play/shared/room/seats-panel";
import { SupportDialog } from "@/app/_play/shared/room/support-dialog";
import { TableCards } from "@/app/_play/shared/room/table-cards";
import { useRoomAction, type RoomProps } from "@/app/_play/shared/room/use-room-action";
import { FeedTrouble } from "@/app/_play/shared/trouble";
import { Button } from "@/app/_ui/button";
import { Notice } from "@/app/_ui/notice";
import type { RoomAction } from "@/lib/games/live/room-actions";
import { RefereeTable } from "./referee-table";
import { PlayAgainTap } from "./room-taps";

interface Props {
  address: string | null;
  onTable: (number: number | null) => void;
}

/** The lobby, or all tables at once. */
function WholeRoom({ game, overview, onTable }: RoomProps & Pick<Props, "onTable">): ReactNode {
  const { t } = useTranslation(["play", "screen"]);
  const { act, problem } = useRoomAction();
  const [isEnding, setEnding] = useState(false);
  const [isSwitching, setSwitching] = useState(false);
  const isLobby = game.tableCount === 0;
  const isOn = overview.tables.some(({ turn }) => turn);
  const [label, action]: [string, RoomAction] = isLobby
    ? [t("lobby.start"), { type: "start" }]
    : overview.preview
      ? [t("screen:preview.begin"), { type: "all", command: "endPreview" }]
      : game.isPaused
        ? [t("tables.resume"), { type: "all", command: "resume" }]
        : [t("tables.pause"), { type: "all", command: "pause" }];
  const devices = overview.seats.filter((it) => it.status === "seated" && it.kind !== "remote").length;
  return (
    <PhoneMain>
      <Scroll>
        {isLobby ? (
          <Message picture="🎩" title={t("lobby.devices", { count: devices })} />
        ) : (
          <div className="text-xl">
            <TableCards game={game} overview={overview} onStepIn={onTable} />
          </div>
        )}
        {isOn && (
          <div className="flex flex-wrap gap-2">
            <Button onClick={() => setSwitching(true)}>
              <Lightbulb aria-hidden />
              {t("screen:menu.support")}
            </Button>
            <Button onClick={() => setEnding(true)}>
              <Square aria-hidden />
              {t("screen:menu.finish")}
            </Button>
          </div>
        )}
      </Scroll>
      <Notice tone="problem">{problem}</Notice>
      {(isLobby || isOn) && (
        <TapRow>
          <button type="button" className={tapClass("main")} onClick={() => act(action)}>
            {action.type === "all" && action.command === "pause" ? (
              <Pause aria-hidden />
            ) : (
              <Play aria-hidden />
            )}
            {label}
          </button>
        </TapRow>
      )}
      <PlayAgainTap />
      {isSwitching && <SupportDialog onClose={() => setSwitching(false)} />}
      {isEnding && <EndDialog onClose={() => setEnding(false)} />}
    </PhoneMain>
  );
}

function Paired({ address, onTable }: Props): ReactNode {
  const { t } = useTranslation("play");
  const { game, table, overview } = useGame().frame ?? {};
  const [tab, setTab] = useState<RoomTab>();
  if (!game || !overview) return null;
  const waiting = waitingSeats(overview).length;
  const asking = waiting + overview.ownWords.waiting;
  const isSteppedIn = table && game.tableCount > 1;
  return (
    <>
      <header className="flex min-h-12 shrink-0 items-center gap-1 bg-card px-3 md:rounded-b-(--round)">
        <h1 className="min-w-0 grow leading-tight font-black wrap-break-word">
          {isSteppedIn ? t("table", { number: table.number + 1 }) : t("room.tab.remote")}
        </h1>
        {isSteppedIn && (
          <Button size="small" look="quiet" onClick={() => onTable(null)}>
            <LayoutGrid aria-hidden />
            {t("tables.all")}
          </Button>
        )}
        <Button
          size="small"
          look={asking > 0 ? "primary" : "quiet"}
          onClick={() => setTab(waiting === 0 && asking > 0 ? "words" : "seats")}
        >
          <Smartphone aria-hidden />
          {asking > 0 ? t("room.waiting", { count: asking }) : t("room.title")}
        </Button>
      </header>
      <FeedTrouble />
      {table ? (
        <PhoneTable table={table}>
          <RefereeTable />
        </PhoneTable>
      ) : (
        <WholeRoom game={game} overview={overview} onTable={onTable} />
      )}
      {tab && <RoomDialog first={tab} address={address} onClose={() => setTab(undefined)} />}
    </>
  );
}

export function Remote({ address, ...game }: GameProps & Pick<Props, "address">): ReactNode {
  const [table, setTable] = useState<number | null>(null);
  return (
    <GameOnScreen {...game} table={table} streamPath={`/api/play/games/${game.info.gameId}/stream`}>
      <PhonePage route="remote">
        <Paired address={address} onTable={setTable} />
      </PhonePage>
    </GameOnScreen>
  );
}
