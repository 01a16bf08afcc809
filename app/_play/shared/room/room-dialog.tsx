import { Lock, LockOpen } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { Dialog } from "@/app/_ui/dialog";
import { Notice } from "@/app/_ui/notice";
import { useGame } from "../game-context";
import { Tabs } from "../menu/tabs";
import { JoinCard } from "./join-card";
import { PairingPanel } from "./pairing-panel";
import { SeatsPanel } from "./seats-panel";
import { useKeepOpen } from "./use-keep-open";
import { useRoomAction } from "./use-room-action";
import { WordsPanel } from "./words-panel";

export type RoomTab = "join" | "seats" | "words" | "remote";

interface Props {
  first: RoomTab;
  address: string | null;
  /** The class can see this screen. */
  isPublic?: boolean;
  onClose: () => void;
}

export function RoomDialog({ first, address, isPublic = false, onClose }: Props): ReactNode {
  const { t } = useTranslation(["play", "common"]);
  const { game, overview } = useGame().frame ?? {};
  const { act, problem } = useRoomAction();
  const [tab, setTab] = useState(first);
  useKeepOpen(true);
  if (!game || !overview) {
    return (
      <Dialog title={t("room.title")} onClose={onClose}>
        <Notice tone="note">{t("offline")}</Notice>
      </Dialog>
    );
  }

  const { isLocked } = overview;
  const tabs: (RoomTab | false)[] = [
    "join",
    "seats",
    game.collectsWords && game.tableCount === 0 && "words",
    isPublic && "remote",
  ];
  return (
    <Dialog title={t("room.title")} onClose={onClose} isWide>
      <Tabs
        tabs={tabs.filter((it) => it !== false).map((it) => [it, t(`room.tab.${it}`)])}
        chosen={tab}
        onChoose={setTab}
      >
        {tab === "join" && <JoinCard address={address} overview={overview} />}
        {tab === "seats" && <SeatsPanel game={game} overview={overview} isPublic={isPublic} />}
        {tab === "words" && <WordsPanel game={game} overview={overview} isPublic={isPublic} />}
        {tab === "remote" && <PairingPanel address={address} overview={overview} />}
      </Tabs>
      <Notice tone="problem">{problem}</Notice>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1 border-t border-line pt-3">
        <Button onClick={() => act({ type: "lock", isLocked: !isLocked })}>
          {isLocked ? <LockOpen aria-hidden /> : <Lock aria-hidden />}
          {t(isLocked ? "room.unlock" : "room.lock")}
        </Button>
        <p className="text-sm text-ink-soft">{t(isLocked ? "room.isLocked" : "room.lockHint")}</p>
      </div>
    </Dialog>
  );
}
